/**
 * Rock-Paper-Scissors-Lizard-Spock: `main`, and the three functions that the assignment names.
 * A host is a game's only way to the world: its input, its output, its seed and its clock.
 *
 * @module
 */

import { type Host, isInteractive } from "../lib/core/host.ts";
import type { GameProgram } from "../lib/core/program.ts";
import { randomSeeded } from "../lib/core/random.ts";
import { joinLines } from "../lib/core/text.ts";
import { stdioHost } from "../lib/hosts/process.ts";
import { launchGameFile } from "./launch.ts";
import { askForPick, QUIT, roundLine, tallyLine, welcomeLines } from "./rpsls/lines/dialogue.ts";
import { insightLines } from "./rpsls/lines/insight_report.ts";
import { AdaptiveOpponent } from "./rpsls/opponent/adaptive.ts";
import { Insights } from "./rpsls/opponent/insights.ts";
import { MANUAL, readOptions } from "./rpsls/options.ts";
import { computerPick, findWinner } from "./rpsls/rules/items.ts";
import { NO_ROUNDS, withOutcome } from "./rpsls/rules/tally.ts";
import type { Opponent } from "./rpsls/session.ts";

export { computerPick, findWinner };

/** Welcomes the player, plays rounds until they quit, and prints the statistics. */
export async function main(args: string[], host: Host = stdioHost()): Promise<void> {
  const options = await readOptions(args, host);
  const seed = host.seed(options.seed);
  const insights = options.insights ? new Insights() : undefined;

  function opponentFor(seed: bigint): Opponent {
    const prng = randomSeeded(seed);
    return options.opponent === "adaptive"
      ? new AdaptiveOpponent(prng)
      : { pick: () => computerPick(prng) };
  }

  if (options.screen && isInteractive(host)) {
    const { playOnScreen } = await import("./rpsls/screen/screen_view.ts");
    await playOnScreen(host, { seed, opponentFor, observer: insights, showsRules: !options.brief });
  } else {
    host.write(joinLines(welcomeLines(options.brief)));
    const opponent = opponentFor(seed);
    let tally = NO_ROUNDS;
    for (let human = await humanPick(host); human !== QUIT; human = await humanPick(host)) {
      const computer = opponent.pick();
      const outcome = findWinner(human, computer);
      host.write(`${roundLine({ human, computer }, outcome)}\n`);
      tally = withOutcome(tally, outcome);
      opponent.observe?.(human, computer);
      insights?.observe(human, computer);
    }
    host.write(`${tallyLine(tally)}\n`);
  }
  if (insights) host.write(joinLines(["", ...insightLines(insights)]));
}

/**
 * Prints the menu until the player picks. Returns the item, 1 to 5, or 0 to quit.
 * Without a host it uses stdin and stdout.
 *
 * ```ts
 * import { strictEqual } from "node:assert/strict";
 * import { playGame } from "@reprise/reprise";
 *
 * await playGame(async (_args, host) => strictEqual(await humanPick(host), 5), [], "spock\n");
 * ```
 */
export function humanPick(host: Host = stdioHost()): Promise<number> {
  return askForPick(host);
}

/** The game with its flags and its help. */
export const rpsls: GameProgram = {
  ...MANUAL,
  listing: ["", "play Rock-Paper-Scissors-Lizard-Spock"],
  main,
};

if (import.meta.main) await launchGameFile(rpsls);
