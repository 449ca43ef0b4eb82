// Runs a transcript of format 2.

import { dirname, join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { type Launch, start } from "../../process/driver.ts";
import { inspect, MB } from "../../hosts/files.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import { LARGEST_FILE_MB } from "../../hosts/memory.ts";
import type { Fault, FaultCause } from "../result.ts";
import { type Run, tailOf } from "./game.ts";
import { inputsOf, type Transcript } from "../transcript/transcript.ts";
import { MOST_OUTPUT_MB, Session } from "./format2_session.ts";

export interface Program extends Pick<Launch, "confine" | "onOutput"> {
  /** Made to work from any folder, and without the arguments that the transcript gives it. */
  readonly command: readonly string[];
  readonly timeoutSeconds: number;
}

export function launchOf({ name, args, settings }: Transcript, program: Program): Launch {
  const files = settings!.files && join(dirname(name), settings!.files);
  if (files && !inspect(files)?.isDirectory) {
    throw new UserError(`"# files:" names ${files}, and there is no such folder`);
  }
  const command = [...program.command, ...args];
  return { ...settings, ...program, command, files, mostOutputBytes: MOST_OUTPUT_MB * MB };
}

/** How a session ended, as a `# status:` line would say it. Undefined means that none could. */
export function statusOf({ stop }: Session): number | string | undefined {
  if (stop.kind === "waiting") return 0;
  return stop.kind === "exited" ? stop.status : stop.kind === "killed" ? stop.signal : undefined;
}

function stopOf({ stop, hasAllInput }: Session, seconds: number): FaultCause {
  if (stop.kind === "timeout") return { ...stop, seconds, hasAllInput };
  return stop.kind === "flood" ? { ...stop, megabytes: MOST_OUTPUT_MB, hasAllInput } : stop;
}

/** What a session came to, once its last input has been given. */
export function runOf(session: Session, { settings }: Transcript, seconds: number): Run {
  const { status: expected, compare } = settings!;
  const status = statusOf(session);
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
export async function playThen<Outcome>(
  transcript: Transcript,
  program: Program,
  lifetime: Lifetime,
  finish: (session: Session) => Outcome,
): Promise<Outcome> {
  try {
    await using running = await start(launchOf(transcript, program), lifetime);
    const session = new Session(running);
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

export function play(transcript: Transcript, program: Program, lifetime: Lifetime): Promise<Run> {
  const finish = (session: Session): Run => runOf(session, transcript, program.timeoutSeconds);
  return playThen(transcript, program, lifetime, finish);
}
