import type { Host } from "../lib/core/host.ts";
import { launchGameFile } from "../lib/hosts/launch.ts";
import type { GameProgram } from "../lib/core/program.ts";
import { randomSeeded } from "../lib/core/random.ts";
import { joinLines } from "../lib/core/text.ts";
import { MANUAL, readOptions } from "./rpsls/options.ts";
import { computerPick, humanPick, QUIT } from "./rpsls/lines/picks.ts";
import { findWinner, ruleSentences } from "./rpsls/rules/items.ts";
import { describeRound, Tally } from "./rpsls/rules/tally.ts";

const WELCOME = "Welcome to the Rock-Paper-Scissors-Lizard-Spock Game!";
const INSTRUCTIONS =
  "Type an item's number or name and press Enter. The same item on both sides is a tie.";

export async function main(args: string[], host: Host): Promise<void> {
  const options = await readOptions(args);
  const prng = randomSeeded(host.seed(options.seed));
  const adaptive = options.opponent === "adaptive"
    ? new (await import("./rpsls/opponent/adaptive.ts")).AdaptiveOpponent(prng)
    : undefined;
  const insights = options.insights
    ? new (await import("./rpsls/opponent/insights.ts")).Insights()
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
