import { archiveEntries, archiveLimits, zipOf } from "../../../lib/judge/submission/archive.ts";
import { deepEqual, equal, rejects } from "../../support/assert.ts";
import { systemTest } from "../../support/system.ts";

systemTest("a compressed tar that is padded with zeros is opened", async (box) => {
  box.write("a.c", "int a;");
  await box.shell("tar czf a.tgz a.c; truncate -s 10240 a.tgz");
  for (const source of [box.path("a.tgz"), Deno.readFileSync(box.path("a.tgz"))]) {
    const [entry] = await archiveEntries("a.tgz", source, archiveLimits(1, 1));
    deepEqual([entry.path, new TextDecoder().decode(await entry.read())], [["a.c"], "int a;"]);
  }
}, ["tar"]);

systemTest(
  "a zip is refused at one entry past the limit, in which clutter counts little",
  async () => {
    const names = ["a.c", "b/c.c", "b/d.c", ...Array.from({ length: 16 }, (_, n) => `.git/${n}`)];
    const zip = await zipOf(names.map((name) => [name, new Uint8Array()]));
    equal((await archiveEntries("a.zip", zip, archiveLimits(4, 1))).length, 3);
    await rejects(archiveEntries("a.zip", zip, archiveLimits(3, 1)), /it has over 3 entries/);
  },
);
