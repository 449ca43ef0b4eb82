import type { Host } from "../lib/host.ts";
import { launchGameFile } from "../lib/launch.ts";
import type { GameProgram } from "../lib/program.ts";
import { randomSeeded } from "../lib/random.ts";
import { joinLines } from "../lib/text.ts";
import { MANUAL, readOptions } from "./rpsls/options.ts";
import { computerPick, humanPick, QUIT } from "./rpsls/picks.ts";
import { findWinner, ruleSentences } from "./rpsls/rules.ts";
import { describeRound, Tally } from "./rpsls/tally.ts";

const WELCOME = "Welcome to the Rock-Paper-Scissors-Lizard-Spock Game!";
const INSTRUCTIONS =
  "Type an item's number or name and press Enter. The same item on both sides is a tie.";

export async function main(args: string[], host: Host): Promise<void> {
  const options = await readOptions(args);
  const prng = randomSeeded(host.seed(options.seed));
  const adaptive = options.opponent === "adaptive"
    ? new (await import("./rpsls/adaptive.ts")).AdaptiveOpponent(prng)
    : undefined;
  const insights = options.insights
    ? new (await import("./rpsls/insights.ts")).Insights()
    : undefined;

  host.write(`${WELCOME}\n`);
  if (!options.brief) host.write(joinLines(["", ...ruleSentences(), "", INSTRUCTIONS, ""]));

  const tally = new Tally();
  for (let human; (human = await humanPick(host)) !== QUIT;) {
    const computer = adaptive?.pick() ?? computerPick(prng);
    const outcome = findWinner(human, computer);
    tally.add(outcome);
    adaptive?.observe(human, computer);
    insights?.observe(human, computer);
    host.write(`${describeRound(human, computer, outcome)}\n`);
  }
  host.write(joinLines([tally.describe(), ...insights ? ["", ...insights.describe()] : []]));
}

export const rpsls: GameProgram = { ...MANUAL, main };

if (import.meta.main) await launchGameFile(rpsls);
