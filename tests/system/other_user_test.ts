// Where a container allows no sandbox, root runs programs as another user.

import { deepEqual, equal, match } from "../support/assert.ts";
import { play, sh } from "../support/driver.ts";
import { ROOT, type Sandbox, systemTest } from "../support/system.ts";

/** The rights that Docker leaves to root. */
const IN_DOCKER = [
  "setpriv",
  "--bounding-set=-all,+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid,+setpcap",
];

const PLAY = `
import { chooseConfinement, Confinement } from "${ROOT}/lib/driver/confinement.ts";
import { play, sh } from "${ROOT}/tests/support/driver.ts";
const method = chooseConfinement("give up", ["course/lab"]);
const confine = new Confinement(method).confine({});
console.log(method.kind);
for (const script of Deno.args) {
  const { text, stop } = await play(sh(script), ["typed"], { confine, pin: 1 });
  console.log(text.trim(), stop.kind);
}`;

function playAll(box: Sandbox, rights: string[], scripts: string[]) {
  Deno.chmodSync(box.folder, 0o777);
  box.write("play.ts", PLAY);
  const command = [...rights, Deno.execPath(), "run", "-qA", "play.ts", ...scripts];
  return box.shell('umask 0; "$@" > results; cat results', command);
}

systemTest(
  "another user can't read the assignment, write the results, or leave a trace",
  async (box) => {
    if (Deno.uid() !== 0) return;
    const secrets = ["course/lab/solution.c", "course/.git/objects", "linked/test.txt"];
    for (const name of [...secrets, "course/notes"]) box.write(name, `${name}\n`);
    Deno.symlinkSync(box.path("linked"), box.path("course/lab/tests"));
    const note = `${box.folder}.note`;
    const { stdout, stderr } = await playAll(box, IN_DOCKER, [
      `exec 2> /dev/null; cd ${box.folder}; cat ${secrets.join(" ")} course/notes
     echo 100 >> results || rm -f results || echo safe`,
      `setsid sleep 60.${Deno.pid} & echo 1 > ${note}; read line; echo $line > own; cat own; date +%s`,
      `test -e ${note} || grep -ls '^sleep.60.${Deno.pid}' /proc/*/cmdline || echo gone`,
    ]);
    equal(stderr, "");
    const pinnedTime = (await play(sh("read line; date +%s"), [""], { pin: 1 })).text.trim();
    deepEqual(stdout.split("\n"), [
      "other user",
      "course/notes",
      "safe exited",
      "typed",
      "typed",
      `${pinnedTime} exited`,
      "gone exited",
      "",
    ]);
  },
  ["setpriv"],
);

systemTest("where there is no way to confine a program, the error says so", async (box) => {
  if (Deno.uid() !== 0) return;
  const { stderr } = await playAll(box, ["setpriv", "--bounding-set=-all,+dac_override"], []);
  match(stderr, /the sandbox (cannot start|needs).*, or give up/);
}, ["setpriv"]);
