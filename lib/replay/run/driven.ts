// Runs a transcript of format 2 or 3.

import { accessSync, constants } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { inspect, MB } from "../../hosts/files.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import { LARGEST_FILE_MB } from "../../hosts/memory.ts";
import { type Launch, type Running, start } from "../../driver/driver.ts";
import { type Fault, type FaultCause, tailOf } from "../result.ts";
import { passwordsFromEnvironment, withPasswords } from "../transcript/passwords.ts";
import { type DrivenTranscript, inputLines, inputsOf } from "../transcript/transcript.ts";
import type { Capture } from "./capture.ts";
import { DrivenSession, MOST_OUTPUT_MB, type SessionOptions } from "./driven_session.ts";
import { ProgramFolder } from "./written_files.ts";

export interface DrivenProgram extends Pick<Launch, "confine" | "onOutput">, SessionOptions {
  /** Made to work from any folder, and without the arguments that the transcript gives it. */
  readonly command: readonly string[];
  readonly timeoutSeconds: number;
}

/** The folder that `# files:` copies in. */
function filesOf({ name, settings }: DrivenTranscript): string | undefined {
  const files = settings.files && join(dirname(name), settings.files);
  if (!files || inspect(files)?.isDirectory) return files;
  throw new UserError(`"# files:" names ${files}, and there is no such folder`);
}

/** A screen's layout depends on the length of any path on it, so TMPDIR must not decide that. */
function usualTemporaryFolder(): string | undefined {
  try {
    accessSync("/tmp", constants.W_OK);
    return "/tmp";
  } catch {
    return undefined;
  }
}

export function launchOf(transcript: DrivenTranscript, program: DrivenProgram): Launch {
  const { args, settings } = transcript;
  const reveal = (text: string): string => withPasswords(text, program.passwords ?? new Map());
  return {
    ...settings,
    ...program,
    command: [...program.command, ...args.map(reveal)],
    env: Object.fromEntries(
      Object.entries(settings.env).map(([name, text]) => [name, reveal(text)]),
    ),
    files: filesOf(transcript),
    temporaryFolder: settings.terminal && usualTemporaryFolder(),
    mostOutputBytes: MOST_OUTPUT_MB * MB,
  };
}

/** How a session ended, as a `# status:` line would say it. After a hang or a flood there is none. */
export function statusSetting({ stop }: DrivenSession): number | string | undefined {
  if (stop.kind === "waiting") return 0;
  return stop.kind === "exited" ? stop.status : stop.kind === "killed" ? stop.signal : undefined;
}

/** What is wrong with how a session ended, if anything is. */
function faultOf(
  session: DrivenSession,
  { settings }: DrivenTranscript,
  seconds: number,
): FaultCause & Pick<Fault, "expected"> | undefined {
  const { stop, hasAllInput, missed } = session;
  if (missed) return { kind: "not shown", ...missed, stop, screen: session.view().rows.join("\n") };
  if (stop.kind === "timeout") return { ...stop, seconds, hasAllInput };
  if (stop.kind === "flood") return { ...stop, megabytes: MOST_OUTPUT_MB, hasAllInput };
  if (session.isTooLong) return { kind: "flood", megabytes: LARGEST_FILE_MB };
  const { status: expected } = settings;
  return statusSetting(session) === expected ? undefined : { ...stop, expected };
}

/** What a session came to, once its last input has been given. */
export function captureOf(
  session: DrivenSession,
  running: Running,
  transcript: DrivenTranscript,
  seconds: number,
): Capture {
  const { readAt, screens, fields, masks } = session;
  const text = session.text();
  const badEnding = faultOf(session, transcript, seconds);
  const { sections, missing } = new ProgramFolder(running.folder, filesOf(transcript), masks)
    .writtenFiles(badEnding ? { compare: [], except: [] } : transcript.settings);
  const cause = missing ? { kind: "no file", path: missing } as const : badEnding;
  return {
    text,
    readAt,
    screens,
    hasRedrawn: session.hasEverRedrawn,
    fields,
    files: sections,
    status: statusSetting(session),
    fault: cause && { ...cause, printed: masks.withoutPasswords(tailOf(text)), stderr: "" },
    limits: () => running.warnings,
  };
}

/** Gives a transcript's inputs to a program. */
export async function captureRun(
  transcript: DrivenTranscript,
  program: DrivenProgram,
  lifetime: Lifetime,
): Promise<Capture> {
  try {
    const passwords = program.passwords ??
      passwordsFromEnvironment(inputLines(transcript).flatMap(({ keys }) => keys ?? []));
    await using running = await start(launchOf(transcript, { ...program, passwords }), lifetime);
    const session = await DrivenSession.open(running, transcript.settings, {
      ...program,
      passwords,
    });
    await session.watchForCue();
    session.keep();
    for (const input of inputsOf(transcript)) {
      if (!session.isWaiting || session.isTooLong) break;
      await session.give(input);
      session.keep();
    }
    if (session.isWaiting && !transcript.settings.terminal) await session.closePipe();
    return captureOf(session, running, transcript, program.timeoutSeconds);
  } catch (error) {
    if (error instanceof UserError) throw new UserError(`${transcript.name}: ${error.message}`);
    throw error;
  }
}
