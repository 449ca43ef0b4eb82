import { bomber } from "../../../games/bomber.ts";
import { recordingHost } from "../../../lib/replay/record.ts";
import { assertReplay, playGame } from "../../../mod.ts";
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
