// Watching a transcript: each step is the screen as it stood when the game waited for a line.

import { STATUS, UserError } from "../core/errors.ts";
import { type Host, type InteractiveHost, isInteractive, type Size } from "../core/host.ts";
import { LF } from "../core/lines.ts";
import { printable, printableWithTabs } from "../core/text.ts";
import type { Key } from "../tui/keys.ts";
import { openScreen } from "../tui/screen.ts";
import { painter } from "../tui/style.ts";
import { findEchoes } from "./compare/echoes.ts";
import { drawRow } from "./explain/draw_row.ts";
import { explainFault } from "./explain/messages.ts";
import { lastInput } from "./failure.ts";
import type { Run, Runner } from "./result.ts";
import { toByteString } from "../hosts/encoding.ts";
import { loadTranscript } from "./transcript/files.ts";
import { rowsOf } from "./transcript/screens.ts";
import { hasScreens, type Transcript } from "./transcript/transcript.ts";

const STEP_MS = 1200;
const MOST_BYTES_IN_A_LINE = 8192;

/** The last lines of some output, as text. */
function lastLines(output: Uint8Array, amount: number): string[] {
  const decoder = new TextDecoder();
  const lines: string[] = [];
  for (let end = output.length; end >= 0 && lines.length < amount;) {
    const start = end === 0 ? 0 : output.lastIndexOf(LF, end - 1) + 1;
    lines.unshift(
      decoder.decode(output.subarray(start, Math.min(end, start + MOST_BYTES_IN_A_LINE))),
    );
    end = start - 1;
  }
  return lines;
}

export async function showSteps(
  transcript: Transcript,
  run: Run,
  host: InteractiveHost,
): Promise<void> {
  const readAt = run.readAt ?? findEchoes(transcript, toByteString(run.stdout)) ?? [];
  const paint = painter(host.terminal.colour);
  const isOurs = run.readAt && !transcript.settings;
  const lastStep = readAt.length;
  let step = 0;
  let isPlaying = true;

  function lastRows(amount: number): string[] {
    if (hasScreens(transcript)) {
      const screen = run.stdout.subarray(readAt[step - 1], readAt[step] ?? run.filesAt);
      return rowsOf(new TextDecoder().decode(screen)).slice(-amount)
        .map((row) => drawRow(row, host.terminal.colour));
    }
    return lastLines(run.stdout.subarray(0, readAt[step] ?? run.filesAt), amount)
      // Our own games print only colours; what another program prints stays text.
      .map((line) => isOurs ? `${line}\x1b[0m` : printableWithTabs(line.replace(/\r$/, "")));
  }

  function render({ rows, columns }: Size): string[] {
    const lines = lastRows(rows - 1);
    while (lines.length < rows - 1) lines.push("");
    const state = step === lastStep ? "ended" : isPlaying ? "playing" : "paused";
    const bar = ` ${step}/${lastStep} ${state}  space: ${
      isPlaying ? "pause" : "play"
    }  left/right: step  q: leave  ${printable(transcript.name)}`;
    return [...lines, paint(bar.padEnd(columns).slice(0, columns), "reverse")];
  }

  function press({ name }: Key): void {
    const targets: Record<string, number> = {
      left: step - 1,
      up: step - 1,
      right: step + 1,
      down: step + 1,
      home: 0,
      end: lastStep,
    };
    if (name === "space") isPlaying = !isPlaying;
    if (!(name in targets)) return;
    step = Math.max(0, Math.min(lastStep, targets[name]));
    isPlaying = false;
  }

  const screen = openScreen(host, render, { mouse: false });
  const timer = setInterval(() => {
    if (!isPlaying || step === lastStep) return;
    step++;
    screen.draw();
  }, STEP_MS);
  try {
    for (let key; (key = await screen.nextKey()) && !/^(q|escape)$/i.test(key.name);) press(key);
  } finally {
    clearInterval(timer);
    screen.close();
  }
}

export async function showTranscript(
  paths: readonly string[],
  runner: Runner,
  options: { readonly run?: string },
  host: Host,
): Promise<number> {
  if (paths.length > 1) {
    throw new UserError(`--show plays one transcript, and ${paths.length} were found`);
  }
  if (!isInteractive(host)) {
    const cause = host.terminal?.isDumb ? ", and TERM=dumb has no full screen" : "";
    throw new UserError(`--show needs a terminal for its input and its output${cause}`);
  }
  const transcript = loadTranscript(paths[0], options.run);
  const run = await runner(transcript);
  // The driver knows each step up to a crash, and those are worth watching.
  if (!run.fault || transcript.settings) await showSteps(transcript, run, host);
  if (!run.fault) return STATUS.ok;
  explainFault(transcript.name, run.fault, lastInput(transcript, run)).forEach(host.warn);
  return STATUS.failed;
}
