import { bomber } from "../../../games/bomber.ts";
import { recordingHost } from "../../../lib/replay/record/game.ts";
import { assertReplay, playGame } from "../../../mod.ts";
import { deepEqual } from "../../support/assert.ts";
import { fc, forAll, names, textFrom } from "../../support/property.ts";

Deno.test("whatever is typed, the recording replays to what the player saw", () => {
  const line = fc.oneof(
    fc.tuple(fc.nat(9), fc.nat(9)).map((position) => position.join(" ")),
    textFrom("#", "\\", " ", "\t", "\r", "\0", "\ufeff", "top", "# run: x", "y".repeat(2100)),
  );
  return forAll(
    fc.tuple(names, fc.nat(), fc.array(line, { maxLength: 12 })),
    async ([name, seed, lines]) => {
      const args = { positionals: [name, "10", "10"], flags: { log: "elsewhere" } };
      let transcript = "";
      const { stdout } = await playGame(
        (played, host) =>
          bomber.main(played, recordingHost(bomber, args, host, (text) => transcript += text)),
        ["--seed", `${seed}`, "--", ...args.positionals],
        lines.join("\n"),
      );
      await assertReplay(transcript, stdout, { strict: true });
    },
    400,
  );
});

Deno.test("a recording holds the first game, if the player starts another", async () => {
  let [transcript, others] = ["", 0];
  await playGame(
    async (_args, host) => {
      const args = { positionals: ["a", "10", "10"], flags: {} };
      const recorder = recordingHost(
        bomber,
        args,
        host,
        (text) => transcript += text,
        () => others++,
      );
      for (const seed of [1n, 2n]) {
        await recorder.ask(`${recorder.seed(seed)}? `);
      }
    },
    [],
    "1 1\n2 2\n",
  );
  deepEqual([transcript, others], ["# format: 1\n# run: bomber a 10 10 --seed 1\n1 1\n", 1]);
});

Deno.test("playGame gives our games' help", async () => {
  const { status, stdout } = await playGame("rpsls", ["--help"]);
  deepEqual([status, stdout.includes("Usage: reprise rpsls")], [0, true]);
});
