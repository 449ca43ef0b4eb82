import { deepEqual, equal, match } from "../support/assert.ts";
import { onPty } from "../support/pty.ts";
import { REPRISE, systemTest } from "../support/system.ts";

const GAME = [...REPRISE, ..."bomber alice 10 10 --daily --screen --record game.txt".split(" ")];

for (
  const [way, status] of [["q", 0], ["Ctrl-C", 130], ["SIGINT", 130], ["SIGTERM", 143]] as const
) {
  systemTest(`on a real terminal, ${way} restores it and keeps the recording`, async (box) => {
    await using pty = onPty(box, GAME);
    await pty.see("Bombs 5");
    await pty.type("l ");
    await pty.see("Bombs 4");
    if (way === "SIGINT" || way === "SIGTERM") pty.kill(way);
    else await pty.type(way === "q" ? "q" : "\x03");
    deepEqual(await pty.ended(), { status, restored: true });
    match(box.read("game.txt"), /# run: bomber alice 10 10 --seed 20000101\n0 1\n/);
    equal((await box.reprise("replay game.txt --strict")).code, 0);
  }, ["script"]);
}

systemTest("on a real terminal, --show plays by itself to the end", async (box) => {
  box.write("a.txt", "# run: rpsls --seed 9771\n1\n0\n");
  await using pty = onPty(box, [...REPRISE, "replay", "a.txt", "--show"]);
  await pty.see("Rounds played: 1");
  await pty.type("q");
  deepEqual(await pty.ended(), { status: 0, restored: true });
}, ["script"]);
