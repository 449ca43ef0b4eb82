import { choiceArg, readArgs, SEED_FLAG, seedArg } from "../../lib/core/args.ts";
import { UserError } from "../../lib/core/errors.ts";
import type { Manual } from "../../lib/core/program.ts";
import { quote } from "../../lib/core/text.ts";

const FLAGS = {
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

export interface Options {
  readonly seed?: bigint;
  readonly brief: boolean;
  readonly opponent: "random" | "adaptive";
  readonly insights: boolean;
}

export async function readOptions(args: readonly string[]): Promise<Options> {
  const { positionals, flags } = await readArgs(args, FLAGS);
  if (positionals.length > 0) {
    throw new UserError(
      `unexpected argument ${quote(positionals[0])}; only flags go here, see --help`,
    );
  }
  return {
    seed: seedArg(flags.seed),
    brief: flags.brief === true,
    opponent: choiceArg("--opponent", flags.opponent ?? "random", ["random", "adaptive"]),
    insights: flags.insights === true,
  };
}
