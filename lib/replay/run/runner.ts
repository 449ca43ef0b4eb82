// Chooses what runs a transcript: --exec, one of our games, or a program of the project.

import { dirname } from "node:path";
import { UserError } from "../../core/errors.ts";
import type { Games } from "../../core/program.ts";
import { lowerAscii } from "../../core/text.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import type { MemoryOptions } from "../../hosts/memory.ts";
import { demandAllAccess, resolveCommand } from "../../driver/command.ts";
import type { Runner } from "../result.ts";
import type { Transcript } from "../transcript/transcript.ts";
import { runOf } from "./capture.ts";
import { runFormat1 } from "./format1.ts";
import { gameRunner, namedGame } from "./game.ts";
import { type ProjectProgram, projectProgram } from "./project.ts";

export interface RunnerOptions {
  readonly games: Games;
  /** The words of `--exec`, which runs every transcript. */
  readonly exec?: readonly string[];
  readonly timeoutSeconds: number;
  readonly lifetime: Lifetime;
  readonly memory?: MemoryOptions;
}

async function programNamedBy(
  { name, program, settings }: Transcript,
  games: Games,
): Promise<ProjectProgram | undefined> {
  if (!settings && Object.hasOwn(games, lowerAscii(program))) return undefined;
  return await projectProgram(program, dirname(name), games).catch((error) => {
    throw error instanceof UserError ? new UserError(`${name}: ${error.message}`) : error;
  });
}

export function transcriptRunner(options: RunnerOptions): Runner {
  const { games, exec, timeoutSeconds, lifetime } = options;
  return async (transcript) => {
    const named = exec ? undefined : await programNamedBy(transcript, games);
    const words = exec ?? named?.command;
    if (!words) return await gameRunner(games, options.memory)(transcript);
    if (!transcript.settings) {
      // A port of one of our games needs its seed as much as ours does.
      await namedGame(transcript, games);
      return await runFormat1(transcript, words, timeoutSeconds, lifetime);
    }
    // Format 1 needs neither the driver's code nor its permissions.
    demandAllAccess();
    const program = { ...named ?? { command: resolveCommand(words) }, timeoutSeconds };
    const { captureRun } = await import("./driven.ts");
    return runOf(await captureRun(transcript, program, lifetime), transcript.settings.golden);
  };
}
