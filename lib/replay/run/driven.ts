// Runs a transcript of format 2 or 3.

import { dirname, join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { concatBytes } from "../../core/lines.ts";
import { inspect, MB } from "../../hosts/files.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import { LARGEST_FILE_MB } from "../../hosts/memory.ts";
import { type Launch, type Running, start } from "../../driver/driver.ts";
import { type Fault, type FaultCause, type Run, tailOf } from "../result.ts";
import { inputsOf, type Transcript } from "../transcript/transcript.ts";
import { DrivenSession, MOST_OUTPUT_MB } from "./driven_session.ts";

export interface DrivenProgram extends Pick<Launch, "confine" | "onOutput"> {
  /** Made to work from any folder, and without the arguments that the transcript gives it. */
  readonly command: readonly string[];
  readonly timeoutSeconds: number;
  /** The folder that a golden calls `.`, if that is not the current one. */
  readonly folder?: string;
}

export function launchOf({ name, args, settings }: Transcript, program: DrivenProgram): Launch {
  const files = settings!.files && join(dirname(name), settings!.files);
  if (files && !inspect(files)?.isDirectory) {
    throw new UserError(`"# files:" names ${files}, and there is no such folder`);
  }
  const command = [...program.command, ...args];
  return { ...settings, ...program, command, files, mostOutputBytes: MOST_OUTPUT_MB * MB };
}

/** How a session ended, as a `# status:` line would say it. After a hang or a flood there is none. */
export function statusSetting({ stop }: DrivenSession): number | string | undefined {
  if (stop.kind === "waiting") return 0;
  return stop.kind === "exited" ? stop.status : stop.kind === "killed" ? stop.signal : undefined;
}

function stopOf({ stop, hasAllInput }: DrivenSession, seconds: number): FaultCause {
  if (stop.kind === "timeout") return { ...stop, seconds, hasAllInput };
  return stop.kind === "flood" ? { ...stop, megabytes: MOST_OUTPUT_MB, hasAllInput } : stop;
}

/** What the golden of a session holds, and where each input stands in that. */
export function outputOf(session: DrivenSession, golden?: "text" | "screens"): Run {
  const { screens, readAt } = session;
  if (golden !== "screens") return { stdout: session.text(), readAt };
  let end = 0;
  return { stdout: concatBytes(screens), readAt: readAt.map((_, at) => end += screens[at].length) };
}

/** What a session came to, once its last input has been given. */
export function finishRun(session: DrivenSession, { settings }: Transcript, seconds: number): Run {
  const { status: expected, compare, golden, terminal } = settings!;
  const status = statusSetting(session);
  const faulty = (stop: FaultCause & Pick<Fault, "expected">): Run => ({
    ...outputOf(session, golden),
    fault: { ...stop, printed: tailOf(session.text()), stderr: "" },
  });
  if (session.missed) {
    const screen = terminal && session.view().rows.join("\n");
    return faulty({ kind: "not shown", ...session.missed, stop: session.stop, screen });
  }
  if (status === undefined) return faulty(stopOf(session, seconds));
  const missing = status === expected ? compare.find((path) => !session.addFile(path)) : undefined;
  if (session.isTooLong) {
    return faulty({ kind: "flood", megabytes: LARGEST_FILE_MB, hasAllInput: false });
  }
  if (status !== expected) return faulty({ ...stopOf(session, seconds), expected });
  if (missing) return faulty({ kind: "no file", path: missing });
  return outputOf(session, golden);
}

/** Gives a transcript's inputs to a program, and lets `finish` look while its folder is there. */
export async function withDrivenSession<Outcome>(
  transcript: Transcript,
  program: DrivenProgram,
  lifetime: Lifetime,
  finish: (session: DrivenSession, running: Running) => Outcome,
): Promise<Outcome> {
  try {
    await using running = await start(launchOf(transcript, program), lifetime);
    const settings = transcript.settings!;
    const keepsScreens = settings.golden === "screens";
    const session = await DrivenSession.open(running, {
      ...settings,
      folder: program.folder,
      keepsScreens,
    });
    await session.watchForCue();
    session.keep();
    for (const input of inputsOf(transcript)) {
      if (!session.isWaiting || session.isTooLong) break;
      await session.give(input);
      session.keep();
    }
    if (session.isWaiting && !settings.terminal) await session.closePipe();
    return finish(session, running);
  } catch (error) {
    if (error instanceof UserError) throw new UserError(`${transcript.name}: ${error.message}`);
    throw error;
  }
}

export function runDriven(
  transcript: Transcript,
  program: DrivenProgram,
  lifetime: Lifetime,
): Promise<Run> {
  const finish = (session: DrivenSession, running: Running): Run => ({
    ...finishRun(session, transcript, program.timeoutSeconds),
    limits: () => running.warnings,
  });
  return withDrivenSession(transcript, program, lifetime, finish);
}
