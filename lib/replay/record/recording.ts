// The inputs of a session that is being recorded, and what a replay must know to give each of them
// at the same point.

import type { Running } from "../../driver/driver.ts";
import type { DrivenSession } from "../run/driven_session.ts";
import { shows, waitAfterLines, waitAfterRedraw } from "../run/wait.ts";
import type { TranscriptInput } from "../transcript/transcript.ts";

export class Recording {
  readonly inputs: TranscriptInput[] = [];
  /** Whether a timer ran while the program listened. */
  hasTimer = false;
  /** Whether an input came during a pause, so that a replay must not wait for the program to ask. */
  hasInterrupted = false;
  /** Whether it printed after it had seemed to ask, so that its rest proves nothing. */
  hasPrintedLate = false;
  /** False once a replay can't give an input just as it came, as when it was typed ahead. */
  isExact = true;
  readonly #running: Running;
  readonly #session: DrivenSession;
  #rowsBefore: readonly string[] = [];
  /** How much had been printed when the program first seemed to ask, after the last key. */
  #writtenWhenAsking?: number;

  constructor(running: Running, session: DrivenSession, readonly seeksPasswords: boolean) {
    this.#running = running;
    this.#session = session;
  }

  /** A program that prints after it seemed to ask has a source that the driver does not see. */
  noteLook(): void {
    const { activity, pinnedMs, screen } = this.#running;
    if (pinnedMs !== undefined) this.#writtenWhenAsking = undefined;
    else if (activity === "asking") this.#writtenWhenAsking ??= screen.written;
  }

  noteKey(): void {
    this.#writtenWhenAsking = undefined;
  }

  /** Notes how the program stands, before an input or at the end. A person's keys have `afterMs`. */
  cue(afterMs?: number): void {
    const { activity, hasTimer, screen } = this.#running;
    const { isWaiting, cues } = this.#session;
    const printedLate = screen.written > (this.#writtenWhenAsking ?? Infinity);
    const isUnsure = isWaiting && (activity === "idle" || activity === "busy" || printedLate);
    this.hasPrintedLate ||= isWaiting && printedLate;
    this.hasTimer ||= isWaiting && hasTimer;
    this.hasInterrupted ||= isWaiting && activity === "resting";
    this.isExact &&= !isWaiting || activity !== "busy";
    const text = isUnsure ? this.#waitText() : undefined;
    // With no text to wait for, a replay waits for quiet. A program that never rests has none.
    const isAtOnce = isUnsure && text === undefined && activity === "busy";
    cues.set(this.inputs.length, {
      afterMs,
      waits: text === undefined ? [] : [{ text }],
      isAtOnce,
    });
    this.#rowsBefore = this.#session.view().rows;
  }

  add(input: TranscriptInput): void {
    this.inputs.push(input);
    this.#session.endInput(input);
  }

  #waitText(): string | undefined {
    const lines = this.#session.newLines();
    return this.#session.hasRedrawn
      ? waitAfterRedraw(
        this.#session.view().rows.filter((row) => shows(lines, row)),
        this.#rowsBefore,
      )
      : waitAfterLines(lines);
  }
}
