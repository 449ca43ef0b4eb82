import { hasFlag } from "../core/args.ts";
import { UserError } from "../core/errors.ts";
import type { Game } from "../core/host.ts";
import { type Games, loadGame } from "../core/program.ts";
import { lowerAscii, oneOf, quote } from "../core/text.ts";
import { type MemoryOptions, runInMemory } from "../hosts/memory.ts";
import type { Fault } from "./result.ts";
import { inputBytes, type Transcript } from "./transcript/transcript.ts";

const NO_SEED = "the command has no seed, so no two runs would match; add --seed 7";

export interface Run {
  readonly stdout: Uint8Array;
  /** For each line read, how many bytes had been printed by then. Unknown for another program. */
  readonly readAt?: readonly number[];
  readonly fault?: Fault;
}

/** Feeds a transcript to a program. It throws a `UserError` if the program cannot be started. */
export type Runner = (transcript: Transcript) => Promise<Run>;

/** The game that a transcript names, if it is one of ours. Such a transcript must fix the seed. */
export async function namedGame(transcript: Transcript, games: Games): Promise<Game | undefined> {
  const game = await loadGame(games, lowerAscii(transcript.program));
  if (game && "seed" in game.flags && !hasFlag(transcript.args, "--seed")) {
    throw new UserError(`${transcript.name}: ${NO_SEED}`);
  }
  return game?.main;
}

function refuseToDraw(): never {
  throw new UserError(NO_SEED);
}

export async function runGame(
  game: Game,
  transcript: Transcript,
  options?: MemoryOptions,
): Promise<Run> {
  const faulty = (fault: Fault): Run => ({ stdout: new Uint8Array(), fault });
  try {
    const run = await runInMemory(game, transcript.args, inputBytes(transcript), {
      ...options,
      drawSeed: refuseToDraw,
    });
    if (run.status === 0) return run;
    return faulty({ kind: "status", status: run.status, stderr: run.stderr.join("\n") });
  } catch (error) {
    if (error instanceof UserError) throw new UserError(`${transcript.name}: ${error.message}`);
    return faulty({ kind: "thrown", error, stderr: "" });
  }
}

/** Runs our own games in this process. Whatever a transcript says, it starts no program. */
export function gameRunner(games: Games, options?: MemoryOptions): Runner {
  return async (transcript) => {
    const game = await namedGame(transcript, games);
    if (game) {
      return await runGame(game, transcript, {
        ...options,
        command: `# run: ${transcript.program}`,
      });
    }
    throw new UserError(
      `${transcript.name}: there is no game ${quote(transcript.program)}; ` +
        `name ${oneOf(Object.keys(games))}, or run another program with --exec`,
    );
  };
}
