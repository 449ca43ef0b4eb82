import { choiceArg, readArgs, SEED_FLAG, seedArg } from "../../lib/core/args.ts";
import type { Host } from "../../lib/core/host.ts";
import { grantScreen, type Manual, refuseWords } from "../../lib/core/program.ts";

const FLAGS = {
  screen: { help: "play full screen, one key a round, first to ten", local: true },
  seed: SEED_FLAG,
  brief: { help: "skip the rules and the instructions" },
  opponent: { value: "KIND", help: "random, or adaptive: it learns how you play" },
  insights: { help: "end with a chart of your picks, and your clearest habit" },
} as const;

export const MANUAL: Manual = {
  name: "rpsls",
  summary: "Play Rock-Paper-Scissors-Lizard-Spock against the computer.",
  usage: ["[FLAGS]"],
  flags: FLAGS,
  example: "--opponent adaptive --insights",
};

export interface RpslsOptions {
  readonly seed?: bigint;
  readonly screen: boolean;
  readonly brief: boolean;
  readonly opponent: "random" | "adaptive";
  readonly insights: boolean;
}

export async function readOptions(args: readonly string[], host: Host): Promise<RpslsOptions> {
  const { positionals, flags } = await readArgs(args, FLAGS);
  refuseWords(positionals);
  return {
    seed: seedArg(flags.seed),
    screen: flags.screen === true && grantScreen(host),
    brief: flags.brief === true,
    opponent: choiceArg("--opponent", flags.opponent ?? "random", ["random", "adaptive"]),
    insights: flags.insights === true,
  };
}
