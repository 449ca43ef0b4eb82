import { hasFlag } from "../core/args.ts";
import { causeOf, UserError } from "../core/errors.ts";
import type { Game } from "../core/host.ts";
import { type MemoryOptions, Runaway, runInMemory } from "../hosts/memory.ts";
import { lowerAscii, quote } from "../core/text.ts";
import { inputBytes, type Transcript } from "./transcript/transcript.ts";

/** The games that a transcript may name. */
export type Games = ReadonlyMap<string, Game>;

export interface Run {
  readonly stdout: Uint8Array;
  /** For each line read, how many bytes had been printed by then. Unknown for another program. */
  readonly readAt?: readonly number[];
  /** Why the output cannot be trusted, and what the program said on stderr. */
  readonly fault?: { readonly cause: string; readonly stderr: string };
}

/** Feeds a transcript to a program. It throws a `UserError` if the program cannot be started. */
export type Runner = (transcript: Transcript) => Promise<Run>;

/** The game that a transcript names, if it is one of ours. Such a transcript must fix the seed. */
export function namedGame({ name, program, args }: Transcript, games: Games): Game | undefined {
  const game = games.get(lowerAscii(program));
  if (game && !hasFlag(args, "--seed")) {
    throw new UserError(
      `${name}: the command has no seed, so no two runs would match; add --seed 7`,
    );
  }
  return game;
}

export async function runGame(
  game: Game,
  transcript: Transcript,
  options?: MemoryOptions,
): Promise<Run> {
  const faulty = (cause: string, stderr: string = ""): Run => ({
    stdout: new Uint8Array(),
    fault: { cause, stderr },
  });
  try {
    const run = await runInMemory(game, transcript.args, inputBytes(transcript), options);
    return run.status === 0
      ? run
      : faulty(`exited with status ${run.status}`, run.stderr.join("\n"));
  } catch (error) {
    if (error instanceof UserError) throw new UserError(`${transcript.name}: ${error.message}`);
    return faulty(error instanceof Runaway ? error.message : `crashed: ${causeOf(error)}`);
  }
}

/** Runs our own games in this process. Whatever a transcript says, it starts no program. */
export function gameRunner(games: Games, options?: MemoryOptions): Runner {
  return async (transcript) => {
    const game = namedGame(transcript, games);
    if (game) {
      return await runGame(game, transcript, {
        ...options,
        command: `# run: ${transcript.program}`,
      });
    }
    throw new UserError(
      `${transcript.name}: there is no game ${quote(transcript.program)}; ` +
        `name ${[...games.keys()].join(" or ")}, or run another program with --exec`,
    );
  };
}
