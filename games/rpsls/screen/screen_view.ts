// Full-screen play. Keys compose the same lines that a player could type, so a match here records
// and replays like any other.

import type { InteractiveHost } from "../../../lib/core/host.ts";
import { freshSeed } from "../../../lib/core/random.ts";
import { play } from "../../../lib/core/session.ts";
import { joinLines } from "../../../lib/core/text.ts";
import { tooSmallLines } from "../../../lib/tui/page.ts";
import { openScreen } from "../../../lib/tui/screen.ts";
import { painter } from "../../../lib/tui/style.ts";
import { AdaptiveOpponent } from "../opponent/adaptive.ts";
import { ExplainingOpponent } from "../opponent/explaining.ts";
import { NO_ROUNDS } from "../rules/tally.ts";
import { type Observer, type Opponent, type RpslsCommand, RpslsSession } from "../session.ts";
import { tallyLine } from "../lines/dialogue.ts";
import { composeMatchFrame, LETTERS, matchLine, type MatchScene, WINS_NEEDED } from "./frame.ts";

export interface Matches {
  /** Of the first match. */
  readonly seed: bigint;
  opponentFor(seed: bigint): Opponent;
  readonly observer?: Observer;
  readonly showsRules: boolean;
}

/** Plays matches until the player leaves, and prints the score of the last. */
export async function playOnScreen(
  host: InteractiveHost,
  { seed, opponentFor, observer, showsRules }: Matches,
): Promise<void> {
  const paint = painter(host.terminal.colour);
  let scene: MatchScene = { tally: NO_ROUNDS, isAdaptive: false, showsRules };
  const screen = openScreen(
    host,
    (size) => tooSmallLines(size) ?? composeMatchFrame(scene, size, paint),
    { mouse: false },
  );

  /** Waits for one of these keys. The end of input is `q`. */
  async function choose(keys: readonly string[]): Promise<string> {
    while (true) {
      const key = (await screen.nextKey())?.name.toLowerCase() ?? "q";
      if (key === "q" || keys.includes(key) && !tooSmallLines(host.terminal.size())) return key;
    }
  }

  async function composeLine(): Promise<string> {
    const key = await choose([..."012345", ...LETTERS]);
    return key === "q" ? "0" : String(LETTERS.indexOf(key) + 1 || key);
  }

  async function playMatch(opponent: Opponent): Promise<void> {
    const explaining = opponent instanceof AdaptiveOpponent
      ? new ExplainingOpponent(opponent)
      : undefined;
    const session = new RpslsSession(explaining ?? opponent, observer, WINS_NEEDED);
    scene = { tally: session.tally, isAdaptive: explaining !== undefined, showsRules };
    await play(session, {
      async nextCommand(): Promise<RpslsCommand> {
        const item = Number(await host.ask("", composeLine));
        return item ? { kind: "pick", item } : { kind: "quit" };
      },
      show(event) {
        if (event.kind === "round") {
          scene = { ...scene, tally: session.tally, last: event, reason: explaining?.reason };
        }
      },
    });
  }

  try {
    await playMatch(opponentFor(seed));
    while (matchLine(scene.tally) && await choose(["n", "escape"]) === "n") {
      await playMatch(opponentFor(host.seed(freshSeed())));
    }
  } finally {
    screen.close();
  }
  host.write(joinLines([matchLine(scene.tally) ?? "You left the match.", tallyLine(scene.tally)]));
}
