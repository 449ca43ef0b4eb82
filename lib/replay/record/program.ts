// Records someone else's program as a transcript of format 3.

import { isInteractive } from "../../core/host.ts";
import { fromByteString, toByteString } from "../../hosts/encoding.ts";
import type { ProcessHost } from "../../hosts/process.ts";
import { start } from "../../driver/driver.ts";
import { describeStop } from "../../driver/stop.ts";
import type { Capture } from "../run/capture.ts";
import { captureOf, type DrivenProgram, launchOf, statusSetting } from "../run/driven.ts";
import { DrivenSession } from "../run/driven_session.ts";
import { WHOLE_FOLDER } from "../transcript/settings.ts";
import type { DrivenScript } from "../transcript/write.ts";
import { recordKeyboard } from "./keyboard.ts";
import { hidePasswords, type ScriptWithPasswords } from "./passwords.ts";
import { recordPiped } from "./piped.ts";
import { Recording } from "./recording.ts";
import type { Recorded } from "./repeat.ts";
import { saveInputs, transcriptOf } from "./save.ts";

/** Undoes what a program may have left on: colour, a hidden cursor, the mouse and other key modes. */
const RESET_MODES =
  "\x1b[0m\x1b[?25h\x1b[?7h\x1b[?1l\x1b>\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?2004l";
const LEAVE_FULL_SCREEN = "\x1b[?1049l";

/** Our terminal would add a return to a bare line feed, so ESC D stands in: it only moves down. */
function keepingColumn(output: Uint8Array): Uint8Array {
  return fromByteString(toByteString(output).replace(/(?<!\r)\n/g, "\x1bD"));
}

/** Moves below all that the program has drawn, so that our messages overwrite none of it. */
function toFreeRow(session: DrivenSession): string {
  const { rows, cursor } = session.view();
  return "\n".repeat(
    Math.max(rows.findLastIndex(Boolean) + 1 - cursor.row, cursor.column > 0 ? 1 : 0),
  );
}

/** Lets the program be played. If Reprise is stopped meanwhile, the inputs so far are saved. */
export async function recordProgram(
  path: string,
  script: DrivenScript,
  program: DrivenProgram,
  seeksPasswords: boolean,
  host: ProcessHost,
): Promise<Recorded> {
  const keyboard = isInteractive(host) ? host.terminal.keyboard : undefined;
  // A person sees the program's pauses, and decides when it has hung.
  const live = keyboard && {
    timeoutSeconds: Infinity,
    onOutput: (bytes: Uint8Array): void => host.write(keepingColumn(bytes)),
  };
  const blank = transcriptOf(path, script);
  await using running = await start(launchOf(blank, { ...program, ...live }), host.lifetime);
  const options = { folder: program.folder, keepsScreens: true };
  const session = await DrivenSession.open(running, blank.settings, options);
  const recording = new Recording(running, session, seeksPasswords);
  const { inputs } = recording;

  function scriptSoFar(): ScriptWithPasswords {
    const played = { ...script, inputs, cues: session.cues, status: statusSetting(session) };
    const fields = seeksPasswords ? session.fieldsSoFar() : [];
    return hidePasswords(path, { script: played, passwords: new Map() }, fields);
  }

  const withdraw = host.lifetime.atExit(() => {
    if (inputs.length > 0) saveInputs(path, scriptSoFar().script, host);
  });
  try {
    if (keyboard) {
      host.warn(`Recording to ${path}. It stops when the program ends, or at Ctrl-].`);
      const release = keyboard.capture(() => {}, () => {
        host.write(RESET_MODES + (running.isFullScreen ? LEAVE_FULL_SCREEN : toFreeRow(session)));
      });
      await recordKeyboard(running, session, recording, keyboard).finally(release);
    } else await recordPiped(running, session, recording, host);
  } finally {
    withdraw();
  }

  // Many programs loop at the end of their input. The session up to there is still a good test.
  if (session.stop.kind === "flood" && session.hasAllInput) {
    inputs.pop();
    session.takeBackInput();
    host.warn("Warning: the program printed without end after Ctrl-D, so that key is left out");
  }
  const { stop } = session;
  // No shell is there to report a crash, and a passing test must not hide one.
  if (stop.kind === "killed") {
    host.warn(`Note: the program was killed by ${stop.signal}; a replay expects that.`);
  }
  if (inputs.length === 0 && (stop.kind === "exited" || stop.kind === "killed")) {
    host.warn(`Warning: the program never took input: it ${describeStop(stop)}. Did it start?`);
  }
  const saved = scriptSoFar();
  session.masks.setPasswords(saved.passwords);
  const captureWith = (settings: Partial<DrivenScript>): Capture =>
    captureOf(
      session,
      running,
      transcriptOf(path, { ...saved.script, ...settings }),
      program.timeoutSeconds,
    );
  const capture = captureWith({});
  const isWhole = script.compare?.includes(WHOLE_FOLDER);
  const written = (isWhole ? capture : captureWith({ compare: [WHOLE_FOLDER] })).files.keys();
  const unchosen = written.filter((name) => !capture.files.has(name)).toArray();
  return { ...recording, ...saved, capture, unchosen };
}
