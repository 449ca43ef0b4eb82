import { wantsHelp } from "../../core/args.ts";
import { STATUS } from "../../core/errors.ts";
import { isInteractive } from "../../core/host.ts";
import { helpText } from "../../core/program.ts";
import { count, joinLines } from "../../core/text.ts";
import { start } from "../../process/driver.ts";
import { demandAllAccess } from "../../process/permission.ts";
import type { ProcessHost } from "../../hosts/process.ts";
import { painter } from "../../tui/style.ts";
import { launchOf, play, runOf } from "../run/format2.ts";
import { transcriptOf, writeSession } from "./save.ts";
import { Session } from "../run/format2_session.ts";
import { findFailure } from "../failure.ts";
import { outlastingStdout } from "../../hosts/closed_stdout.ts";
import { explainFailure } from "../explain/failure.ts";
import type { Run } from "../run/game.ts";
import { fromByteString, toByteString } from "../transcript/encoding.ts";
import { goldenPathOf } from "../transcript/paths.ts";
import type { Input, Transcript } from "../transcript/transcript.ts";
import { recordLive } from "./keyboard.ts";
import { MANUAL, type Options, readOptions } from "./options.ts";
import { recordPiped } from "./piped.ts";

/** Undoes what a program may have left on: colour, a hidden cursor, the mouse and other key modes. */
const TIDY =
  "\x1b[0m\x1b[?25h\x1b[?7h\x1b[?1l\x1b>\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?2004l";
const LEAVE_FULL_SCREEN = "\x1b[?1049l";

/** A bare line feed only moves down, but our own terminal would add a return. ESC D escapes that. */
function keepingColumn(output: Uint8Array): Uint8Array {
  return fromByteString(toByteString(output).replace(/(?<!\r)\n/g, "\x1bD"));
}

/** Lets the program be played, and saves the session however it ends. */
async function capture(options: Options, host: ProcessHost): Promise<[Transcript, Run]> {
  const { path, script, program } = options;
  const keyboard = isInteractive(host) ? host.terminal.keyboard : undefined;
  // A person sees the program's pauses, and decides when it has hung.
  const live = keyboard && {
    timeoutSeconds: Infinity,
    onOutput: (bytes: Uint8Array): void => host.write(keepingColumn(bytes)),
  };
  const launch = launchOf(transcriptOf(path, script), { ...program, ...live });
  await using running = await start(launch, host.lifetime);
  const session = new Session(running);
  const inputs: Input[] = [];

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
        host.write(TIDY + leave);
      });
      await recordLive(running, session, inputs, keyboard).finally(release);
    } else await recordPiped(running, session, inputs, host);
  } finally {
    withdraw();
  }
  const transcript = save();
  return [transcript, runOf(session, transcript, program.timeoutSeconds)];
}

/** The `record` command. */
export async function record(args: string[], processHost: ProcessHost): Promise<number | void> {
  const host = outlastingStdout(processHost);
  if (wantsHelp(args)) return host.write(helpText(MANUAL, host.command));
  demandAllAccess();
  const options = await readOptions(args, host);
  const [transcript, first] = await capture(options, host);

  const golden = { name: goldenPathOf(options.path), read: () => first.stdout };
  const again = first.fault ? first : await play(transcript, options.program, host.lifetime);
  const failure = findFailure(transcript, again, golden, false);
  const paint = painter(host.terminal?.colour);
  if (!failure) {
    const command = `${host.command.replace(/record$/, "replay")} ${options.replayArgs}`;
    return host.write(`${paint("It repeats.", "green")} To check it again: ${command}\n`);
  }
  const verdict = first.fault ? "The run has no golden." : "The program did not repeat.";
  host.write(joinLines([
    paint(verdict, "red"),
    ...await explainFailure(options.path, failure, { paint }),
    ...failure.kind === "difference"
      ? [`Where text changes from run to run, put [..] in its place in ${golden.name}.`]
      : [],
  ]));
  return STATUS.failed;
}
