import { rpsls } from "../../../assignments/rpsls/assignment.ts";
import { readAttempt } from "../../../lib/marking/intake/attempts.ts";
import { enrol } from "../../../lib/marking/roster/enrol.ts";
import { readClass } from "../../../lib/marking/intake/class.ts";
import { MOST_MB } from "../../../lib/judge/submission/submission.ts";
import { deepEqual, match, rejects } from "../../support/assert.ts";
import { handIn } from "../../support/class.ts";
import { type Sandbox, systemTest } from "../../support/system.ts";

/** Python writes the archives, so that they do not come from the library that reads them. */
async function zip(box: Sandbox, path: string, lines: string) {
  const script = `
import zipfile
z = zipfile.ZipFile(${JSON.stringify(path)}, "w", zipfile.ZIP_DEFLATED)
def link(name, target):
    info = zipfile.ZipInfo(name); info.external_attr = 0o120777 << 16; z.writestr(info, target)
${lines}
z.close()`;
  deepEqual((await box.run(["python3", "-c", script])).stderr, "");
}

async function contents(path: string) {
  const { students, warnings } = await readClass(path);
  const found: Record<string, string[]> = {};
  for (const { name, attempts } of students) {
    const work = await readAttempt(attempts[0].entries, rpsls.hints);
    found[name] = work instanceof Error
      ? [work.message]
      : [...work.files.map((file) => file.path), ...work.remarks];
  }
  return { found, warnings, folders: enrol([], students).map(({ id }) => id) };
}

systemTest("a class reads the same from a folder and from a zip of it", async (box) => {
  handIn(box, "class", {
    "Zoe\u0308 A/a1/main.c": "",
    "Zoe\u0308 A/a1/main.o": "stale",
    "Zoe\u0308 A/a1/RPSLS": "\x7fELF",
    "Zoe\u0308 A/__MACOSX/._main.c": "",
    "__MACOSX/._x.c": "",
    ".DS_Store": "",
    "single.py": "",
    "twice.c": "",
    "twice/x.c": "",
    "broken.zip": "not a zip",
    "moodle/report.pdf": "",
    "index.html": "",
  });
  Deno.mkdirSync(box.path("class/empty"));
  await zip(box, "class/moodle/work.zip", String.raw`z.writestr("src\\main.c", "")`);
  await zip(
    box,
    "class.zip",
    `
import pathlib
for path in pathlib.Path("class").rglob("*"): z.write(path)`,
  );
  for (const path of ["class", "class.zip"]) {
    const { found: { broken, ...found }, warnings } = await contents(box.path(path));
    match(broken[0], /^"broken.zip" cannot be read/);
    deepEqual(found, {
      "empty": [],
      "moodle": ["work/src/main.c"],
      "single": ["single.py"],
      "twice": ["x.c"],
      "twice.c": ["twice.c"],
      "Zoë A": ["a1/main.c"],
    });
    deepEqual(warnings, ['Skipped "index.html": it is no folder, zip or source.']);
  }
}, ["python3"]);

systemTest(
  "what leads outside, or unpacks too large, is refused for that student alone",
  async (box) => {
    handIn(box, ".", { "secret.c": "secret", "class/linked/a.c": "" });
    Deno.symlinkSync("../../secret.c", box.path("class/linked/out.c"));
    Deno.symlinkSync("a.c", box.path("class/linked/in.c"));
    await zip(
      box,
      "class/slip.zip",
      `
for name in ["a.c", "../up.c", "${box.path("root.c")}"]: z.writestr(name, "")
link("dir", "..")`,
    );
    await zip(box, "class/large.zip", `z.writestr("a.c", bytes((${MOST_MB} << 20) + 1))`);
    const { found } = await contents(box.path("class"));
    const refused = "Refused, for leading outside the submission's own files:";
    deepEqual(found, {
      large: [`it unpacks to over ${MOST_MB} MB`],
      linked: ["a.c", "in.c", `${refused} "out.c".`],
      slip: ["a.c", `${refused} "../up.c", "${box.path("root.c")}", "dir".`],
    });
  },
  ["python3"],
);

systemTest("every student gets a folder of their own, on any file system", async (box) => {
  handIn(box, "class", { "ada/a.c": "", "Ada/a.c": "", "a:b.c": "", "Émile Z.c": "" });
  const { folders } = await contents(box.path("class"));
  match(folders.join(), /^a_b-\w{6},ada-\w{6},Ada-\w{6},Émile Z$/);
  await rejects(readClass(box.path("none")), /none: there is no such folder or zip/);
});

systemTest("a name that is not UTF-8 loses no student", async (box) => {
  await box.shell(String.raw`mkdir -p class/$'Ren\xe9' class/b; touch class/b/{a.c,$'\xe9.txt'}`);
  deepEqual((await contents(box.path("class"))).found, {
    "b": ["a.c"],
    "Ren\ufffd": ['"Ren\ufffd" cannot be read (its name is not UTF-8; rename it)'],
  });
});

systemTest("an archive is opened, or named as unopened", async (box) => {
  const program = "int main() {}";
  handIn(box, ".", { "work/a.c": program, "work/.hidden/b.c": "", "class/rar/a.rar": "" });
  handIn(box, "class", { "backup/b.c": program, "final/b.c": program, "bit/bit.c": program });
  await box.shell(
    `ln work/a.c work/same.c; tar czf class/tar.tar.gz -C work .; cp class/tar.tar.gz class/bit/a.tgz
     head -c 99 class/tar.tar.gz > class/cut.tgz`,
  );
  for (const path of ["backup/old", "final/final"]) {
    await zip(box, `class/${path}.zip`, 'z.writestr("a.c", "")');
  }
  await box.shell("mkdir out; mv class out; touch out/index.html; tar czf class.tar.gz -C out .");
  const { cut, ...found } = (await contents(box.path("class.tar.gz"))).found;
  match(cut[0], /^"cut.tgz" cannot be read/);
  deepEqual(found, {
    backup: ["b.c", 'Not opened: "old.zip".'],
    bit: ["a/a.c", "a/same.c", "bit.c"],
    final: ["b.c", "final/a.c"],
    rar: ['Not opened: "a.rar".'],
    tar: ["a.c", "same.c"],
  });
}, ["python3", "tar"]);

systemTest("the entries of a student's archives are counted together", async (box) => {
  await zip(box, "inner.zip", 'for n in range(6000): z.writestr(f"{n}/", "")');
  Deno.mkdirSync(box.path("class"));
  await zip(box, "class/a.zip", 'for n in range(6): z.write("inner.zip", f"{n}.zip")');
  match((await contents(box.path("class"))).found.a[0], /"1.zip".*it has over 10000 entries/);
}, ["python3"]);
