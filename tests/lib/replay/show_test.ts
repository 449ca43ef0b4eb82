import sample from "../../../replays/sample.txt" with { type: "text" };
import { GAMES } from "../../../games/all.ts";
import { gameRunner } from "../../../lib/replay/run/game.ts";
import { showSteps } from "../../../lib/replay/show.ts";
import { parseTranscript } from "../../../lib/replay/transcript/transcript.ts";
import { doesNotMatch, match, ok } from "../../support/assert.ts";
import { KEYS, onTerminal } from "../../support/fake_terminal.ts";

Deno.test("--show pauses, steps both ways and leaves", async () => {
  const transcript = parseTranscript("sample.txt", new TextEncoder().encode(sample));
  const run = await gameRunner(GAMES)(transcript);
  await using viewer = await onTerminal((host) => showSteps(transcript, run, host));
  match(await viewer.press(" "), /Quit\?\n+ 0\/7 paused/);
  match(await viewer.press(KEYS.right, KEYS.right), /You Lose!\n.*Quit\?\n+ 2\/7 paused/);
  doesNotMatch(await viewer.press(KEYS.left), /You Lose!/);
  match(await viewer.press(KEYS.right.repeat(20)), /winning streak\.\n+ 7\/7 ended/);
  await viewer.press("q");
  ok(await viewer.screen.isRestored());
});
