// Referees a real program, through the driver.

import { sep } from "node:path";
import { type Launch, start } from "../../driver/driver.ts";
import type { Running } from "../../driver/running.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import type { Files, ProgramInstance, ProgramUnderTest, Step } from "./program.ts";
import { filesIn, writeFiles } from "./folder.ts";
import { judge, type OnProgress, type Referee } from "./referee.ts";
import { type Check, CTRL_C, type Input, type Report, type Result } from "../../report/result.ts";
import { USUAL_TIMEOUT_SECONDS } from "../../driver/stop.ts";
import { demandSoundMachine, demandTemporarySpace } from "../../driver/machine_fault.ts";

const DELAY_MS = 1100;

const LEAST_OUTPUT_BYTES = 2 ** 18;
const OUTPUT_BYTES_PER_CELL = 4;
const TIMES_EXPECTED_OUTPUT = 4;
/** What is expected of a whole run whose right output is not known yet, as with a model's. */
const UNKNOWN_OUTPUT_BYTES = 2 ** 22;

/** A real program, and how it is to be run. */
export interface Runnable {
  /** The program and its own arguments, made to work from any folder. */
  readonly command: readonly string[];
  /** A folder whose contents every game starts with. */
  readonly files?: string;
  readonly confine?: Launch["confine"];
  /** How long each answer may take. */
  readonly timeoutSeconds?: number;
  /** The temporary folder that holds the program, which is left out of the paths that it prints. */
  readonly builtIn?: string;
  /** Is told what the driver cannot do for it. */
  readonly warn?: (sentence: string) => void;
}

/** A game of a real program. `onStep` is told how each wait ended, and how much time it had. */
class DrivenInstance implements ProgramInstance {
  /** The input that has gone as a key, with no Enter after it yet. */
  #key?: string;

  constructor(
    private readonly running: Running,
    private readonly pressesKeys: boolean,
    private readonly folders: readonly string[],
    private readonly onStep: (step: Step, seconds: number) => void,
  ) {}

  send(input: Input): void {
    const { running } = this;
    this.#key = undefined;
    if (input === null || input === CTRL_C) running.press(input ? "ctrl-c" : "ctrl-d");
    else if (this.pressesKeys && input.length === 1 && running.takesKeys) {
      running.send(this.#key = input);
    } else running.type(input);
  }

  async next(): Promise<Step> {
    const step = await this.#wait();
    if (this.#key === undefined) return step;
    // A line editor takes keys too, but only echoes them until Enter.
    if (step.stop.kind !== "waiting" || step.printed.trim().length > 1) {
      return { ...step, isAfterKey: true };
    }
    this.running.send("\r", { continues: true });
    return await this.#wait();
  }

  files(): Files {
    return filesIn(this.running.folder);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await using _running = this.running;
    // A write may have failed in a game that was not played to its end.
    demandTemporarySpace();
  }

  async #wait(): Promise<Step> {
    const { running } = this;
    const started = running.seconds;
    const { printed, stop, stderr } = await running.next();
    if (stop.kind !== "waiting") demandSoundMachine(stop);
    // A traceback names its files in full, and these folders differ from run to run.
    const shortened = (text: string): string =>
      this.folders.reduce((rest, folder) => rest.replaceAll(folder + sep, ""), text);
    const step = {
      printed: shortened(printed),
      stop,
      ...stderr ? { stderr: shortened(stderr) } : {},
    };
    this.onStep(step, running.seconds - started);
    return step;
  }
}

export function drivenProgram(
  referee: Pick<Referee, "terminal" | "pressesKeys">,
  program: Runnable,
  lifetime: Lifetime,
): ProgramUnderTest {
  const { command, confine, timeoutSeconds = USUAL_TIMEOUT_SECONDS } = program;
  let slowestSeconds = 0;
  let hasHung = false;
  let hasWarned = program.warn === undefined;
  // A program that has hung will most likely hang again. Its own pace tells when it has.
  const shortLimit = (): number =>
    Math.min(timeoutSeconds, Math.max(timeoutSeconds / 10, 10 * slowestSeconds));
  return async (setup) => {
    const { pin, isUnpinned, isDelayed, args = [], files, stdin, timeLimit } = setup;
    const { expectedBytes = stdin ? UNKNOWN_OUTPUT_BYTES : 0 } = setup;
    if (isDelayed) await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
    const terminal = setup.terminal ?? referee.terminal;
    const launch = {
      command: [...command, ...args],
      terminal,
      stdin,
      pin: isUnpinned ? undefined : pin,
      confine,
      files: program.files,
      prepare: files && ((folder: string) => writeFiles(folder, files)),
      timeoutSeconds: timeLimit === "short" || (hasHung && !timeLimit)
        ? shortLimit()
        : timeoutSeconds,
      mostOutputBytes: Math.max(
        LEAST_OUTPUT_BYTES,
        OUTPUT_BYTES_PER_CELL * terminal.columns * terminal.rows,
        TIMES_EXPECTED_OUTPUT * expectedBytes,
      ),
    };
    const running = await start(launch, lifetime);
    const folders = [running.folder, ...program.builtIn ? [program.builtIn] : []];
    return new DrivenInstance(running, !!referee.pressesKeys, folders, ({ stop }, seconds) => {
      if (!hasWarned) running.warnings.forEach((warning) => program.warn?.(warning));
      hasWarned = true;
      if (stop.kind === "timeout") hasHung ||= !timeLimit;
      else slowestSeconds = Math.max(slowestSeconds, seconds);
    });
  };
}

/** Plays and judges a program. One that cannot be started at all is a `UserError`. */
export function refereeProgram(
  referee: Referee,
  program: Runnable,
  lifetime: Lifetime,
  { adapter, onProgress }: { adapter?: object; onProgress?: OnProgress } = {},
): Promise<Report> {
  return judge(referee, drivenProgram(referee, program, lifetime), adapter, onProgress);
}

/** Something that can be made into a program, such as a submission. */
interface Playable {
  runnable(): Promise<Runnable>;
  readonly adapter?: object;
  readonly lifetime: Lifetime;
  /** Takes what was found beyond the checks. */
  readonly remarks: Result[];
}

/** A referee's checks, for an assignment's list. They share one playing of the program. */
export function refereeChecks(referee: Referee): Check<Playable>[] {
  const reports = new WeakMap<Playable, Promise<Report>>();
  async function play(subject: Playable): Promise<Report> {
    const program = drivenProgram(referee, await subject.runnable(), subject.lifetime);
    const report = await judge(referee, program, subject.adapter);
    subject.remarks.push(...report.checks.slice(referee.checks.length));
    return report;
  }
  return referee.checks.map(({ id, title }, index) => ({
    id,
    title,
    judge: async (subject) => (await reports.getOrInsertComputed(subject, play)).checks[index],
  }));
}
