import { findTranscripts, goldenPathOf } from "../lib/replay/transcript/files.ts";
import { assertReplay } from "../mod.ts";
import classic from "../replays/bomber_wide.txt" with { type: "text" };
import classicOut from "../replays/bomber_wide.golden" with { type: "text" };
import hunt from "../replays/bomber_hunt.txt" with { type: "text" };
import huntOut from "../replays/bomber_hunt.golden" with { type: "text" };
import badBomber from "../replays/bomber_bad_input.txt" with { type: "text" };
import badBomberOut from "../replays/bomber_bad_input.golden" with { type: "text" };
import adaptive from "../replays/rpsls_adaptive.txt" with { type: "text" };
import adaptiveOut from "../replays/rpsls_adaptive.golden" with { type: "text" };
import badRpsls from "../replays/rpsls_bad_input.txt" with { type: "text" };
import badRpslsOut from "../replays/rpsls_bad_input.golden" with { type: "text" };
import { ok } from "./support/assert.ts";
import { ROOT, systemTest } from "./support/system.ts";

systemTest("every transcript in replays/ prints its golden, byte for byte", async () => {
  const { transcripts } = findTranscripts([`${ROOT}/replays`]);
  ok(transcripts.length > 0);
  for (const name of transcripts) {
    const [transcript, golden] = [name, goldenPathOf(name)].map((path) => Deno.readFileSync(path));
    await assertReplay(transcript, golden, { name, strict: true });
  }
});

// Finding files takes a permission, and importing them none. So bare `deno test` checks these.
Deno.test("a game of each kind prints its golden, with no permission", async () => {
  for (
    const [transcript, golden] of [
      [classic, classicOut],
      [hunt, huntOut],
      [badBomber, badBomberOut],
      [adaptive, adaptiveOut],
      [badRpsls, badRpslsOut],
    ]
  ) {
    await assertReplay(transcript, golden, { strict: true });
  }
});
