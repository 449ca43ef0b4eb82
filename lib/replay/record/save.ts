// Writes a transcript of format 3, and its golden.

import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import type { Host } from "../../core/host.ts";
import { count } from "../../core/text.ts";
import { makeFolder, writeTogether } from "../../hosts/files.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import { USUAL_TIMEOUT_SECONDS } from "../../driver/stop.ts";
import { captureRun, type DrivenProgram } from "../run/driven.ts";
import { goldenPathOf } from "../transcript/files.ts";
import { type DrivenTranscript, parseTranscript } from "../transcript/transcript.ts";
import { type DrivenScript, formatScript } from "../transcript/write.ts";

/** A script as `replay` would read it from that path. */
export function transcriptOf(path: string, script: DrivenScript): DrivenTranscript {
  const transcript = parseTranscript(path, new TextEncoder().encode(formatScript(script)));
  if (transcript.settings) return transcript;
  throw new Error("a script was read as format 1");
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

/** Keeps what was typed in a session that was cut short, so that nobody has to play it again. */
export function saveInputs(path: string, script: DrivenScript, host: Host): void {
  writeRecording(path, script);
  host.warn(
    `Saved ${count(script.inputs.length, "input")} in ${path}; replay --update makes its golden`,
  );
}

/** Plays a script, and saves it as a transcript that `replay` repeats. A hang or a flood gets no golden. */
export async function saveSession(
  path: string,
  script: DrivenScript,
  program: Omit<DrivenProgram, "timeoutSeconds"> & Partial<DrivenProgram>,
  lifetime: Lifetime,
): Promise<void> {
  const timeoutSeconds = program.timeoutSeconds ?? USUAL_TIMEOUT_SECONDS;
  const transcript = transcriptOf(path, script);
  const { status, text } = await captureRun(transcript, { ...program, timeoutSeconds }, lifetime);
  writeRecording(path, { ...script, status }, status === undefined ? undefined : text);
}
