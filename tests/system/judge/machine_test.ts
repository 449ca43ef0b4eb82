// What is the machine's fault stops the run, and what changes on it has everyone judged again.

import { pathToFileURL } from "node:url";
import { methodKey, workerSetup } from "../../../lib/judge/setup.ts";
import { sourceHash } from "../../../lib/judge/source_hash.ts";
import { equal, match, notEqual, ok } from "../../support/assert.ts";
import { REPRISE, ROOT, type Sandbox, systemTest } from "../../support/system.ts";

const NEEDS = ["bwrap", "gcc", "nm"];

function install(box: Sandbox, name: string, script: string) {
  box.write(`tools/bin/${name}`, `#!/bin/sh\n${script}\n`);
  Deno.chmodSync(box.path(`tools/bin/${name}`), 0o755);
  return { PATH: `${box.path("tools/bin")}:${Deno.env.get("PATH")}` };
}

systemTest("a compiler that does not work stops the run before anyone is judged", async (box) => {
  box.write("class/a.c", "int main() {}");
  const env = install(box, "gcc", "echo 'gcc: error: out of order'; exit 1");
  const { code, stderr } = await box.reprise("mark rpsls class", { env });
  match(stderr, /nobody was judged.*out of order/);
  equal(code, 2);
  ok(!box.list().includes("marks"));
}, NEEDS);

systemTest("a temporary folder that is mounted noexec is named", async (box) => {
  box.write("class/a.c", "int main() {}");
  const script = 'mkdir tmp && mount -t tmpfs -o noexec none tmp && TMPDIR=$PWD/tmp "$@"';
  const { code, stderr } = await box.run(
    ["unshare", "-rm", "sh", "-c", script, "sh", ...REPRISE, "mark", "rpsls", "class"],
  );
  match(stderr, /noexec; set TMPDIR/);
  equal(code, 2);
}, [...NEEDS, "unshare"]);

systemTest("the key changes with a file that a command names, and with a tool", async (box) => {
  const judging = { build: `cd .;SCRIPT=${box.path("b.sh")};sh $SCRIPT`, timeoutSeconds: 10 };
  const toolchain = { gcc: { path: box.path("gcc"), needs: [] } };
  const setup = workerSetup({ assignment: { name: "a" }, judging, isSandboxed: false });
  const keys = [];
  for (const [script, tool] of [["false", "12"], ["true", "12"], ["true", "14.1"]]) {
    box.write("b.sh", script);
    if (keys.length !== 1) box.write("gcc", tool);
    keys.push(
      await methodKey(
        { ...setup, toolchain },
        import.meta.resolve("../../../lib/judge/judgement.ts"),
      ),
    );
  }
  equal(new Set(keys).size, 3);
  equal(
    await methodKey(
      { ...setup, toolchain },
      import.meta.resolve("../../../lib/judge/judgement.ts"),
    ),
    keys[2],
  );
});

systemTest(
  "the hash of the source changes with all that can run, and with nothing else",
  async (box) => {
    const files = {
      "main.ts": `import {\n  a,\n} from "./lib/a.ts";\nimport type { T } from "./types.ts";`,
      "lib/a.ts": `export * from "../main.ts";\nexport const a = () => import("./later.ts");`,
      "lib/later.ts": `import text from "./pin.c" with { type: "text" };`,
      "lib/pin.c": "",
      "types.ts": "",
    };
    async function hashWith(changed: string) {
      for (const [name, text] of Object.entries(files)) {
        box.write(`with ${changed}/${name}`, name === changed ? `${text}\n` : text);
      }
      return await sourceHash(pathToFileURL(box.path(`with ${changed}/main.ts`)).href);
    }
    const usual = await hashWith("nothing");
    for (const name of Object.keys(files)) {
      equal(
        await hashWith(name) === usual,
        name === "types.ts",
        name,
      );
    }
  },
);

systemTest("from a URL, the hash is of the source that Deno has kept", async (box) => {
  let served = "export const a = 1;";
  const headers = { "content-type": "application/typescript" };
  const options = { hostname: "127.0.0.1", port: 0, onListen() {} };
  await using server = Deno.serve(options, () => new Response(served, { headers }));
  const url = `http://127.0.0.1:${server.addr.port}/main.ts`;
  box.write(
    "hash.ts",
    `import { sourceHash } from "${ROOT}/lib/judge/source_hash.ts";
    console.log((await import("${url}")).a + await sourceHash("${url}"));`,
  );
  const env = { DENO_DIR: box.path("deno") };
  const hash = async (...flags: string[]) =>
    (await box.run([Deno.execPath(), "run", "-qA", ...flags, "hash.ts"], { env })).stdout;
  const before = await hash();
  match(before, /^1\w{64}\n$/);
  served = "export const a = 2;";
  equal(await hash(), before);
  notEqual((await hash("--reload")).slice(1), before.slice(1));
});
