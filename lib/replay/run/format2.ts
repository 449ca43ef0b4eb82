// Runs a transcript of format 2.

import { dirname, join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { inspect, MB } from "../../hosts/files.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import { LARGEST_FILE_MB } from "../../hosts/memory.ts";
import { type Launch, start } from "../../process/driver.ts";
import { type Fault, type FaultCause, type Run, tailOf } from "../result.ts";
import { inputsOf, type Transcript } from "../transcript/transcript.ts";
import { Format2Session, MOST_OUTPUT_MB } from "./format2_session.ts";

export interface Format2Program extends Pick<Launch, "confine" | "onOutput"> {
  /** Made to work from any folder, and without the arguments that the transcript gives it. */
  readonly command: readonly string[];
  readonly timeoutSeconds: number;
  /** The folder that a golden calls `.`, if that is not the current one. */
  readonly folder?: string;
}

export function launchOf({ name, args, settings }: Transcript, program: Format2Program): Launch {
  const files = settings!.files && join(dirname(name), settings!.files);
  if (files && !inspect(files)?.isDirectory) {
    throw new UserError(`"# files:" names ${files}, and there is no such folder`);
  }
  const command = [...program.command, ...args];
  return { ...settings, ...program, command, files, mostOutputBytes: MOST_OUTPUT_MB * MB };
}

/** How a session ended, as a `# status:` line would say it. After a hang or a flood there is none. */
export function statusSetting({ stop }: Format2Session): number | string | undefined {
  if (stop.kind === "waiting") return 0;
  return stop.kind === "exited" ? stop.status : stop.kind === "killed" ? stop.signal : undefined;
}

function stopOf({ stop, hasAllInput }: Format2Session, seconds: number): FaultCause {
  if (stop.kind === "timeout") return { ...stop, seconds, hasAllInput };
  return stop.kind === "flood" ? { ...stop, megabytes: MOST_OUTPUT_MB, hasAllInput } : stop;
}

/** What a session came to, once its last input has been given. */
export function finishRun(session: Format2Session, { settings }: Transcript, seconds: number): Run {
  const { status: expected, compare } = settings!;
  const status = statusSetting(session);
  const faulty = (stop: FaultCause & Pick<Fault, "expected">): Run => {
    const stdout = session.text();
    return {
      stdout,
      readAt: session.readAt,
      fault: { ...stop, printed: tailOf(stdout), stderr: "" },
    };
  };
  if (status === undefined) return faulty(stopOf(session, seconds));
  const missing = status === expected ? compare.find((path) => !session.addFile(path)) : undefined;
  if (session.isTooLong) {
    return faulty({ kind: "flood", megabytes: LARGEST_FILE_MB, hasAllInput: false });
  }
  if (status !== expected) return faulty({ ...stopOf(session, seconds), expected });
  if (missing) return faulty({ kind: "no file", path: missing });
  return { stdout: session.text(), readAt: session.readAt };
}

/** Gives a transcript's inputs to a program, and lets `finish` look while its folder is there. */
export async function withFormat2Session<Outcome>(
  transcript: Transcript,
  program: Format2Program,
  lifetime: Lifetime,
  finish: (session: Format2Session) => Outcome,
): Promise<Outcome> {
  try {
    await using running = await start(launchOf(transcript, program), lifetime);
    const session = new Format2Session(running, program.folder);
    await session.settle();
    for (const input of inputsOf(transcript)) {
      if (!session.isWaiting || session.isTooLong) break;
      await session.give(input);
    }
    if (session.isWaiting && !transcript.settings!.terminal) await session.closePipe();
    return finish(session);
  } catch (error) {
    if (error instanceof UserError) throw new UserError(`${transcript.name}: ${error.message}`);
    throw error;
  }
}

export function runFormat2(
  transcript: Transcript,
  program: Format2Program,
  lifetime: Lifetime,
): Promise<Run> {
  const finish = (session: Format2Session): Run =>
    finishRun(session, transcript, program.timeoutSeconds);
  return withFormat2Session(transcript, program, lifetime, finish);
}
