// Runs a transcript of format 1 against any program, with no shell.

import { UserError } from "../../core/errors.ts";
import type { Games } from "../../core/program.ts";
import { TemporaryFolder } from "../../hosts/files.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import { runToLimit } from "../../driver/run.ts";
import { isSuccess } from "../../driver/stop.ts";
import { type Runner, tailOf } from "../result.ts";
import { inputBytes } from "../transcript/transcript.ts";
import { namedGame } from "./game.ts";

const MOST_OUTPUT_MB = 64;

export interface Format1Program {
  readonly command: readonly string[];
  readonly timeoutSeconds: number;
}

export function format1Runner(options: Format1Program, games: Games, lifetime: Lifetime): Runner {
  return async (transcript) => {
    // A port of one of our games needs its seed as much as ours does.
    await namedGame(transcript, games);
    // A folder that was made after the clean-ups would be left behind.
    if (lifetime.ending) await lifetime.ending;
    await using folder = new TemporaryFolder(lifetime);
    const { stop, stdout, stderr } = await runToLimit({
      command: [...options.command, ...transcript.args],
      env: { REPRISE_LOG: `${folder.path}/scores.jsonl`, REPRISE_CLOCK: "fixed" },
      input: inputBytes(transcript),
      seconds: options.timeoutSeconds,
      megabytes: MOST_OUTPUT_MB,
    }, lifetime).catch((error) => {
      throw error instanceof UserError
        ? new UserError(`${transcript.name}: ${error.message}`)
        : error;
    });
    if (isSuccess(stop)) return { stdout };
    const tails = { printed: tailOf(stdout), stderr: tailOf(stderr) };
    return { stdout, fault: { ...stop, hasAllInput: true, ...tails } };
  };
}
