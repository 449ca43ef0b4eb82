// Runs a transcript against one of our own games, in memory.

import { hasFlag } from "../../core/args.ts";
import { UserError } from "../../core/errors.ts";
import type { Game, Host } from "../../core/host.ts";
import { type Games, loadGame } from "../../core/program.ts";
import { lowerAscii, oneOf, quote } from "../../core/text.ts";
import { type MemoryOptions, Runaway, runInMemory } from "../../hosts/memory.ts";
import { type FaultCause, type Run, type Runner, tailOf } from "../result.ts";
import { type DrivenTranscript, inputBytes, type Transcript } from "../transcript/transcript.ts";

const LINES_PER_PAUSE = 256;
const NO_SEED = "the command has no seed, so no two runs would match; add --seed 7";

/** The game that a transcript names, if it is one of ours. Such a transcript must fix the seed. */
export async function namedGame(transcript: Transcript, games: Games): Promise<Game | undefined> {
  const game = await loadGame(games, lowerAscii(transcript.program));
  if (game && "seed" in game.flags && !hasFlag(transcript.args, "--seed")) {
    throw new UserError(`${transcript.name}: ${NO_SEED}`);
  }
  return game?.main;
}

function needsExec({ name, settings }: DrivenTranscript): UserError {
  return new UserError(
    `${name}: format ${settings.format} is for another program, and a transcript alone starts ` +
      "none; name it with --exec, such as --exec ./mygame, or in a reprise.json",
  );
}

function refuseToDraw(): never {
  throw new UserError(NO_SEED);
}

/** A game in memory never waits, so Ctrl-C would not be heard until it had ended. */
function pausing(host: Host): Host {
  let lines = 0;
  return {
    ...host,
    ask: (prompt, compose) =>
      ++lines % LINES_PER_PAUSE === 0
        ? host.pause().then(() => host.ask(prompt, compose))
        : host.ask(prompt, compose),
  };
}

export async function runGame(
  game: Game,
  transcript: Transcript,
  options?: MemoryOptions,
): Promise<Run> {
  if (transcript.settings) throw needsExec(transcript);
  let stop: FaultCause | undefined;
  // Caught inside the run, so that what the game had printed is not lost.
  const guarded: Game = async (args, host) => {
    try {
      return await game(args, pausing(host));
    } catch (error) {
      if (error instanceof UserError) throw new UserError(`${transcript.name}: ${error.message}`);
      stop = { kind: "thrown", error };
    }
  };
  try {
    const run = await runInMemory(guarded, transcript.args, inputBytes(transcript), {
      ...options,
      drawSeed: refuseToDraw,
    });
    if (run.status !== 0) stop ??= { kind: "exited", status: run.status };
    if (!stop) return run;
    return {
      ...run,
      fault: { ...stop, printed: tailOf(run.stdout), stderr: run.stderr.join("\n") },
    };
  } catch (error) {
    if (!(error instanceof Runaway)) throw error;
    return { stdout: new Uint8Array(), fault: { kind: "thrown", error, printed: "", stderr: "" } };
  }
}

/** Runs our own games in this process. Whatever a transcript says, it starts no program. */
export function gameRunner(games: Games, options?: MemoryOptions): Runner {
  return async (transcript) => {
    if (transcript.settings) throw needsExec(transcript);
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
