// Records the lines of a piped stdin, or of a terminal that has no keys to capture.

import { UserError } from "../../core/errors.ts";
import { readLines } from "../../core/lines.ts";
import { printableWithTabs } from "../../core/text.ts";
import type { ProcessHost } from "../../hosts/process.ts";
import { readStdin } from "../../hosts/stdio.ts";
import type { Running } from "../../driver/driver.ts";
import type { DrivenSession } from "../run/driven_session.ts";
import { passwordMask } from "../run/masks.ts";
import { keysIn } from "../transcript/keys.ts";
import { LONGEST_LINE } from "../transcript/lines.ts";
import type { TranscriptInput } from "../transcript/transcript.ts";
import { passwordsIn } from "./passwords.ts";
import type { Recording } from "./recording.ts";

/** Stands for a line that is too long. No real line can be equal to it. */
const TOO_LONG = "\n";

async function* stdinChunks(): AsyncGenerator<Uint8Array> {
  for (let chunk; (chunk = await readStdin(new Uint8Array(65536)));) yield chunk;
}

/** A program that draws a picture gets each key as an input, so that each of its screens is kept. */
function inputsFor(line: string, isPicture: boolean): TranscriptInput[] {
  const isKeys = printableWithTabs(line) !== line || isPicture;
  if (!isKeys) return [line];
  const keys = keysIn(line);
  // These two act at once, and whoever pipes one in has no way to leave out the Enter.
  if (keys.at(-1) !== "ctrl-d" && keys.at(-1) !== "ctrl-c") keys.push("enter");
  return keys.map((key) => ({ keys: [key] }));
}

export async function recordPiped(
  running: Running,
  session: DrivenSession,
  recording: Recording,
  host: ProcessHost,
): Promise<void> {
  // A dumb terminal has already shown each line.
  const isEchoed = host.terminal !== undefined && Deno.stdin.isTerminal();
  // The output may go to a log, so it shows no password.
  const passwords: string[] = [];
  let last = "\n";
  async function show(text: string): Promise<void> {
    if (session.stop.kind === "flood") return;
    host.write(passwordMask(passwords)(text).split("\n").map(printableWithTabs).join("\n"));
    last = text || last;
    await host.pause();
  }

  /** Notes how the program stands, and returns what it has shown. */
  function keep(): string {
    recording.cue();
    return session.keep();
  }

  await session.watch();
  await show(keep());
  const lines = readLines(stdinChunks(), LONGEST_LINE, TOO_LONG);
  for (let number = 1; session.isWaiting && !session.isTooLong; number++) {
    const { done, value: line } = await lines.next();
    if (done) break;
    if (line === TOO_LONG) {
      throw new UserError(`line ${number} of the input is over a terminal's ${LONGEST_LINE} bytes`);
    }
    const first = recording.inputs.length;
    let shown = "";
    const isPicture = running.takesKeys && session.hasEverRedrawn;
    for (const input of inputsFor(line, isPicture)) {
      if (!session.isWaiting) break;
      await session.give(input);
      recording.add(input);
      shown += keep();
    }
    const echo = `${line.trimEnd()}\n`;
    if (recording.seeksPasswords) {
      passwords.push(...passwordsIn(recording.inputs.slice(first), session.fields.slice(first)));
    }
    await show(isEchoed && shown.startsWith(echo) ? shown.slice(echo.length) : shown);
  }
  if (!last.endsWith("\n")) host.write("\n");
}
