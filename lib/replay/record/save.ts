// Writes a transcript of format 2 or 3, and its golden.

import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { makeFolder, writeTogether } from "../../hosts/files.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import { USUAL_TIMEOUT_SECONDS } from "../../driver/stop.ts";
import { type DrivenProgram, outputOf, statusSetting, withDrivenSession } from "../run/driven.ts";
import type { DrivenSession } from "../run/driven_session.ts";
import { goldenPathOf } from "../transcript/files.ts";
import { parseTranscript, type Transcript } from "../transcript/transcript.ts";
import { type DrivenScript, formatScript } from "../transcript/write.ts";

/** A script as `replay` would read it from that path. */
export function transcriptOf(path: string, script: DrivenScript): Transcript {
  return parseTranscript(path, new TextEncoder().encode(formatScript(script)));
}

/** Writes both files or neither. With no golden, an old one is removed. */
export function writeRecording(path: string, script: DrivenScript, golden?: Uint8Array): void {
  const { text } = transcriptOf(path, script);
  try {
    makeFolder(dirname(path));
    writeTogether([[path, text], ...golden ? [[goldenPathOf(path), golden] as const] : []]);
    if (!golden) rmSync(goldenPathOf(path), { force: true });
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** Saves a session with the status that it ended with. After a hang or a flood it has no golden. */
export function writeSession(path: string, script: DrivenScript, session: DrivenSession): void {
  const status = statusSetting(session);
  const golden = status === undefined ? undefined : outputOf(session, script.golden).stdout;
  writeRecording(path, { ...script, status }, golden);
}

/** Plays a script, and saves it as a transcript that `replay` repeats. */
export async function saveSession(
  path: string,
  script: DrivenScript,
  program: Omit<DrivenProgram, "timeoutSeconds"> & Partial<DrivenProgram>,
  lifetime: Lifetime,
): Promise<void> {
  const timeoutSeconds = program.timeoutSeconds ?? USUAL_TIMEOUT_SECONDS;
  await withDrivenSession(
    transcriptOf(path, script),
    { ...program, timeoutSeconds },
    lifetime,
    (session) => writeSession(path, script, session),
  );
}
