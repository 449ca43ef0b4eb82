import { readArgs, SEED_FLAG, seedArg, wholeArg } from "../../lib/args.ts";
import { UserError } from "../../lib/errors.ts";
import type { Host } from "../../lib/host.ts";
import type { Manual } from "../../lib/program.ts";
import { printable, quote } from "../../lib/text.ts";
import type { Extent } from "./area.ts";
import { MOST_TILES } from "./board.ts";

const SHORTEST_SIDE = 10;
const LONGEST_NAME = 32;

const FLAGS = {
  seed: SEED_FLAG,
  log: { value: "FILE", help: "keep the scores in this file", local: true },
  top: { value: "K", help: "show the best K scores first" },
} as const;

export const MANUAL: Manual = {
  name: "bomber",
  summary: "Bomb a covered board of N rows and M columns, each at least 10, to find the exit.",
  usage: ["NAME N M [FLAGS]", "--top K [--log FILE]"],
  flags: FLAGS,
  example: "alice 10 10",
};

export interface Player extends Extent {
  readonly name: string;
}

export interface Options {
  /** Absent when the command only looks at the log. */
  readonly player?: Player;
  readonly seed?: bigint;
  readonly log?: string;
  readonly top?: number;
}

function nameArg(name: string): string {
  if (name.trim() !== "" && [...name].length <= LONGEST_NAME && printable(name) === name) {
    return name;
  }
  throw new UserError(
    `NAME must be 1 to ${LONGEST_NAME} characters, not all blank and without control characters, ` +
      `not ${quote(name)}`,
  );
}

function extentArgs(rowsText: string, colsText: string): Extent {
  const rows = wholeArg("N, the rows,", rowsText, SHORTEST_SIDE);
  const cols = wholeArg("M, the columns,", colsText, SHORTEST_SIDE);
  if (rows * cols <= MOST_TILES) return { rows, cols };
  const size = quote(`${rowsText}x${colsText}`);
  throw new UserError(`the board ${size} is too large: it may have 25,000,000 tiles at most`);
}

function playerArgs(positionals: readonly string[], { command }: Host): Player {
  const example = `try: ${command} ${MANUAL.example}`;
  if (positionals.length < 3) throw new UserError(`give a NAME, N rows and M columns; ${example}`);
  if (positionals.length > 3) {
    throw new UserError(
      `unexpected argument ${
        quote(positionals[3])
      } after NAME N M (quote a name with spaces); ${example}`,
    );
  }
  const [name, rows, cols] = positionals;
  return { name: nameArg(name), ...extentArgs(rows, cols) };
}

export async function readOptions(args: readonly string[], host: Host): Promise<Options> {
  const { positionals, flags } = await readArgs(args, FLAGS);
  const top = flags.top === undefined ? undefined : wholeArg("--top", flags.top, 1);
  const logOnly = top !== undefined && positionals.length === 0;
  return {
    player: logOnly ? undefined : playerArgs(positionals, host),
    seed: seedArg(flags.seed),
    log: flags.log,
    top,
  };
}
