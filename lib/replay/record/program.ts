// Records someone else's program as a transcript of format 2.

import { isInteractive } from "../../core/host.ts";
import { count } from "../../core/text.ts";
import type { ProcessHost } from "../../hosts/process.ts";
import { start } from "../../process/driver.ts";
import type { Run } from "../result.ts";
import { finishRun, type Format2Program, launchOf } from "../run/format2.ts";
import { Format2Session } from "../run/format2_session.ts";
import { fromByteString, toByteString } from "../transcript/encoding.ts";
import type { Transcript, TranscriptInput } from "../transcript/transcript.ts";
import type { Format2Script } from "../transcript/write.ts";
import { recordKeyboard } from "./keyboard.ts";
import { recordPiped } from "./piped.ts";
import { transcriptOf, writeSession } from "./save.ts";

/** Undoes what a program may have left on: colour, a hidden cursor, the mouse and other key modes. */
const RESET_MODES =
  "\x1b[0m\x1b[?25h\x1b[?7h\x1b[?1l\x1b>\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?2004l";
const LEAVE_FULL_SCREEN = "\x1b[?1049l";

/** Our terminal would add a return to a bare line feed, so ESC D stands in: it only moves down. */
function keepingColumn(output: Uint8Array): Uint8Array {
  return fromByteString(toByteString(output).replace(/(?<!\r)\n/g, "\x1bD"));
}

/** Lets the program be played, and saves the session however it ends. */
export async function recordProgram(
  path: string,
  script: Format2Script,
  program: Format2Program,
  host: ProcessHost,
): Promise<[Transcript, Run]> {
  const keyboard = isInteractive(host) ? host.terminal.keyboard : undefined;
  // A person sees the program's pauses, and decides when it has hung.
  const live = keyboard && {
    timeoutSeconds: Infinity,
    onOutput: (bytes: Uint8Array): void => host.write(keepingColumn(bytes)),
  };
  const launch = launchOf(transcriptOf(path, script), { ...program, ...live });
  await using running = await start(launch, host.lifetime);
  const session = new Format2Session(running);
  const inputs: TranscriptInput[] = [];

  function save(): Transcript {
    // Many programs loop at the end of their input. The session up to there is still a good test.
    if (session.stop.kind === "flood" && session.hasAllInput) {
      inputs.pop();
      session.takeBackInput();
      host.warn("Warning: the program printed without end after Ctrl-D, so that key is left out");
    }
    const transcript = writeSession(path, { ...script, inputs }, session);
    host.warn(`Recorded ${count(inputs.length, "input")} in ${path}`);
    // No shell is there to report a crash, and a passing test must not hide one.
    if (session.stop.kind === "killed") {
      host.warn(`Note: the program was killed by ${session.stop.signal}; a replay expects that.`);
    }
    return transcript;
  }

  const withdraw = host.lifetime.atExit(() => void (inputs.length > 0 && save()));
  try {
    if (keyboard) {
      host.warn(`Recording to ${path}. It stops when the program ends, or at Ctrl-].`);
      const release = keyboard.capture(() => {}, () => {
        const leave = running.isFullScreen ? LEAVE_FULL_SCREEN : session.isMidLine ? "\n" : "";
        host.write(RESET_MODES + leave);
      });
      await recordKeyboard(running, session, inputs, keyboard).finally(release);
    } else await recordPiped(running, session, inputs, host);
  } finally {
    withdraw();
  }
  const transcript = save();
  return [transcript, finishRun(session, transcript, program.timeoutSeconds)];
}
