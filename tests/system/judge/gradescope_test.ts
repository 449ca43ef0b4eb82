// Runs examples/gradescope in a copy of Gradescope's folders.

import { cpSync } from "node:fs";
import { dirname } from "node:path";
import { deepEqual, doesNotMatch, equal, match } from "../../support/assert.ts";
import { isInstalled, ROOT, systemTest } from "../../support/system.ts";

/** Root keeps only the rights that Docker leaves it, with which no sandbox starts. */
const AS_IN_A_CONTAINER = isInstalled("setpriv") && Deno.uid() === 0
  ? ["setpriv", "--bounding-set=-all,+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid"]
  : [];

/** It answers every test with what it can read of the assignment. */
const prying = (source: string) =>
  `#include <stdlib.h>
int main(void) {
  return system("read kg; read zone; cat ${source}/solution/* ${source}/tests/*; echo Postage: 0") < 0;
}`;

systemTest("the autograder keeps its secrets, and always leaves results", async (box) => {
  cpSync(`${ROOT}/examples/gradescope`, box.path("source"), { recursive: true });
  cpSync(`${ROOT}/examples/parcel`, box.path("source/assignment"), { recursive: true });
  Deno.symlinkSync(ROOT, box.path("source/reprise"));
  Deno.mkdirSync(box.path("results"));
  // This machine has its tools, so nothing is installed.
  Deno.mkdirSync(box.path("bin"));
  for (const tool of ["apt-get", "npm"]) Deno.symlinkSync("/bin/true", box.path(`bin/${tool}`));
  const PATH = `${box.path("bin")}:${dirname(Deno.execPath())}:${Deno.env.get("PATH")}`;
  const run = (script: string) =>
    box.run([...AS_IN_A_CONTAINER, box.path(`source/${script}`)], {
      env: { AUTOGRADER: box.folder, PATH },
    });
  async function results() {
    equal((await run("run_autograder")).code, 0);
    return JSON.parse(box.read("results/results.json"));
  }
  const setUp = await run("setup.sh");
  equal(setUp.code, 0, setUp.stderr);

  const solution = box.read("source/assignment/solution/parcel.c");
  box.write(
    "submission/main.c",
    Deno.readFileSync(`${ROOT}/examples/parcel_class/wrong at the limit.c`),
  );
  const { score, output, tests } = await results();
  const hidden = tests.filter(({ visibility }: { visibility?: string }) => visibility);
  deepEqual([score, output, hidden.length, hidden[0].status], [5, undefined, 1, "failed"]);

  box.write("submission/main.c", prying(box.path("source/assignment")));
  const pried = (await results()).tests.filter((test: object) => !("visibility" in test));
  match(JSON.stringify(pried), /Postage: 0/);
  doesNotMatch(JSON.stringify(pried), /printf|# hidden/);

  Deno.removeSync(box.path("submission/main.c"));
  box.write("submission/work.zip", "PK and no more");
  match((await results()).output, /hand it in again[^]*"work.zip" cannot be read/);

  box.write("source/assignment/solution/parcel.c", solution.replace(";", ""));
  const broken = await results();
  match(broken.output, /autograder itself failed/);
  doesNotMatch(broken.output, /parcel/);

  Deno.removeSync(box.path("source/reprise"));
  match((await results()).output, /did not finish/);
}, ["gcc"]);
