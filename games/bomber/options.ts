import {
  choiceArg,
  readArgs,
  refuseConflicts,
  SEED_FLAG,
  seedArg,
  wholeArg,
} from "../../lib/core/args.ts";
import { UserError } from "../../lib/core/errors.ts";
import { type Host, isInteractive } from "../../lib/core/host.ts";
import { grantScreen, type Manual } from "../../lib/core/program.ts";
import { printable, quote } from "../../lib/core/text.ts";
import type { Extent } from "./rules/area.ts";
import { MOST_TILES, SHORTEST_SIDE } from "./rules/board.ts";
import { CLASSIC, type Mode, MODES } from "./rules/modes.ts";
import type { TopOptions } from "./scores/ranking.ts";

const LONGEST_NAME = 32;

const FLAGS = {
  mode: { value: "MODE", help: "classic; packs: with surprises; hunt: a hidden board and clues" },
  screen: { help: "play full screen, with the keys or the mouse", local: true },
  puzzle: { help: "reach the best possible score, with previews, undo and medals" },
  practice: { help: "allow hint and undo, and log nothing" },
  par: { help: "end a classic game with the solver's best score" },
  seed: SEED_FLAG,
  daily: { help: "use today's date as the seed (the daily hunt is a command: daily)", local: true },
  log: { value: "FILE", help: "keep the scores in this file", local: true },
  top: { value: "K", help: "show the best K scores first" },
  board: { value: "NxM", help: "list only the scores of this size" },
  verify: { help: "play every logged game again, and check its score" },
} as const;

const CONFLICTS = [
  ["seed", "daily"],
  ["verify", "top"],
  ["verify", "mode"],
  ["verify", "board"],
  ["puzzle", "par"],
] as const;

const GAME_FLAGS = ["screen", "puzzle", "practice", "par", "seed", "daily"] as const;

export const MANUAL: Manual = {
  name: "bomber",
  summary: "Bomb a covered board of N rows and M columns, each at least 10, to find the exit.",
  usage: [
    "NAME N M [FLAGS]",
    "--top K [--mode MODE] [--board NxM] [--log FILE]",
    "--verify [--log FILE]",
  ],
  flags: FLAGS,
  example: "alice 10 10",
};

export interface Player extends Extent {
  readonly name: string;
}

export interface BomberOptions {
  /** Absent when the command only looks at the log: to list its `top` games, or else to verify it. */
  readonly player?: Player;
  readonly mode: Mode;
  readonly seed?: bigint;
  readonly screen: boolean;
  readonly puzzle: boolean;
  readonly practice: boolean;
  readonly par: boolean;
  readonly top?: number;
  readonly scores: TopOptions;
}

export function isPlayerName(name: string): boolean {
  return name.trim() !== "" && [...name].length <= LONGEST_NAME && printable(name) === name;
}

function nameArg(name: string): string {
  if (isPlayerName(name)) return name;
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

function boardArg(text: string): Extent {
  const size = /^(\d+)[x×](\d+)$/i.exec(text);
  if (size) return { rows: Number(size[1]), cols: Number(size[2]) };
  throw new UserError(`--board must be rows and columns such as 10x10, not ${quote(text)}`);
}

/** The UTC date as the number YYYYMMDD. */
function dailySeed(now: number): bigint {
  return BigInt(new Date(now).toISOString().slice(0, 10).replaceAll("-", ""));
}

export async function readOptions(args: readonly string[], host: Host): Promise<BomberOptions> {
  const { positionals, flags } = await readArgs(args, FLAGS);
  refuseConflicts(flags, CONFLICTS);
  const mode = MODES.get(choiceArg("--mode", flags.mode ?? "classic", [...MODES.keys()]))!;
  if ((flags.par || flags.puzzle) && mode !== CLASSIC) {
    const flag = flags.par ? "--par" : "--puzzle";
    throw new UserError(`${flag} needs the board in view, so it goes with --mode classic`);
  }
  if (flags.verify && positionals.length > 0) {
    throw new UserError(
      `unexpected argument ${quote(positionals[0])}; --verify plays no new game`,
    );
  }
  if (flags.board && !flags.top && positionals.length === 0) {
    throw new UserError("--board goes with --top K");
  }
  const logOnly = (flags.top || flags.verify) && positionals.length === 0;
  const player = logOnly ? undefined : playerArgs(positionals, host);
  for (const flag of logOnly ? GAME_FLAGS : []) {
    if (flags[flag]) host.warn(`Warning: --${flag} has no effect without a game`);
  }
  return {
    player,
    mode,
    seed: flags.daily ? dailySeed(host.now()) : seedArg(flags.seed),
    screen: flags.screen ? grantScreen(host) : flags.puzzle === true && isInteractive(host),
    puzzle: flags.puzzle === true,
    practice: flags.practice === true,
    par: flags.par === true,
    top: flags.top ? wholeArg("--top", flags.top, 1) : undefined,
    scores: {
      log: flags.log,
      mode: mode.name,
      board: flags.board ? boardArg(flags.board) : undefined,
    },
  };
}
