import { Lifetime } from "../../lib/hosts/lifetime.ts";
import { namedFiles } from "../../lib/judge/referee/data_files.ts";
import { drivenProgram } from "../../lib/judge/referee/driven_program.ts";
import type { Referee } from "../../lib/judge/referee/referee.ts";
import { deepEqual, equal } from "../support/assert.ts";
import { terminal } from "../support/driver.ts";
import { ROOT, systemTest } from "../support/system.ts";

systemTest("a game gets the files that its code names, but no old scores", (box) => {
  box.write("game/main.py", `import art; open("rules.txt"); open("scores.txt"); open("here.ini")`);
  box.write("game/art.py", `open(f"pictures/{name}.txt"); open(join("text", "bye.txt"))`);
  const names = "rules.txt scores.txt notes.txt pictures/rock.txt text/bye.txt text/other.txt";
  for (const name of names.split(" ")) box.write(`game/${name}`, name);
  box.write("here.ini", "");
  deepEqual(
    Object.keys(namedFiles([box.path("game/main.py"), "--fast"], box.folder)).sort(),
    ["here.ini", "pictures/rock.txt", "rules.txt", "text/bye.txt"],
  );
});

systemTest(
  "a program that makes up a data file's name is played, and its evidence replays",
  async (box) => {
    box.write("banner1.txt", "");
    box.write(
      "needs.c",
      `#include <stdio.h>\n#include <stdlib.h>
    __attribute__((constructor)) void check(void) {
      char name[20];
      sprintf(name, "banner%d.txt", 1);
      if (!fopen(name, "r")) exit(1); }`,
    );
    await box.run(["cc", `${ROOT}/examples/rpsls.c`, "needs.c", "-o", "game"]);
    const { stdout } = await box.reprise("referee rpsls --exec ./game --save found");
    equal(stdout.split("\n").at(-2), "8 passed, 1 failed");
    deepEqual(box.list("found/rpsls-winner.files"), ["banner1.txt"]);
    equal((await box.reprise("replay found --exec ./game")).code, 0);
  },
  ["cc"],
);

systemTest("what a program prints holds no temporary path", async (box) => {
  const command = ["sh", "-c", `echo "File $HOME/a.py, ${box.folder}/b.py"`];
  const program = drivenProgram(
    { terminal } as Referee,
    { command, builtIn: box.folder },
    new Lifetime(),
  );
  await using game = await program({ pin: 1 });
  equal((await game.next()).printed, "File a.py, b.py\n");
}, ["cc"]);
