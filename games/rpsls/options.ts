import { readArgs, SEED_FLAG, seedArg } from "../../lib/args.ts";
import { UserError } from "../../lib/errors.ts";
import type { Manual } from "../../lib/program.ts";
import { quote } from "../../lib/text.ts";

const FLAGS = {
  seed: SEED_FLAG,
  brief: { help: "skip the rules and the instructions" },
} as const;

export const MANUAL: Manual = {
  name: "rpsls",
  summary: "Play Rock-Paper-Scissors-Lizard-Spock against the computer.",
  usage: ["[FLAGS]"],
  flags: FLAGS,
  example: "--brief --seed 7",
};

export interface Options {
  readonly seed?: bigint;
  readonly brief: boolean;
}

export async function readOptions(args: readonly string[]): Promise<Options> {
  const { positionals, flags } = await readArgs(args, FLAGS);
  if (positionals.length > 0) {
    throw new UserError(
      `unexpected argument ${quote(positionals[0])}; only flags go here, see --help`,
    );
  }
  return { seed: seedArg(flags.seed), brief: flags.brief === true };
}
