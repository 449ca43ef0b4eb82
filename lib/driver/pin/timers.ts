// Decides when the timers that a pin holds run out. They do so one at a time, in order, and while all
// else rests, so that a key lands on the same tick in every run.

import { type HeldTimer, LONGEST_PAUSE_MS } from "../child.ts";
import type { Pin } from "./pin.ts";

const NS_PER_MS = 1e6;
const MS_PER_INPUT = 1000;

/** All of its times are pinned milliseconds since the last input. */
export class Timers {
  /** Whether one has run out since the last input. */
  hasFired = false;
  readonly #pin?: Pin;
  #first?: HeldTimer;
  #inputAt = 0;
  /** A pinned and a real moment, from which the two clocks go at one pace. */
  #inStep = { pinned: 0, real: performance.now() };

  constructor(pin?: Pin) {
    this.#pin = pin;
  }

  get now(): number {
    return ((this.#pin?.clock ?? 0) - this.#inputAt) / NS_PER_MS;
  }

  /** When the first timer runs out. */
  get due(): number {
    return this.#first ? (this.#first.dueNs - this.#inputAt) / NS_PER_MS : Infinity;
  }

  /** Whether the first timer may be a pause or a tick of the program's own. */
  get isDueSoon(): boolean {
    return this.due - this.now < LONGEST_PAUSE_MS;
  }

  see(first: HeldTimer | undefined): void {
    this.#first = first;
  }

  /** Where timers move the clock, an input does not: each key would bring on a tick. */
  countInput(): void {
    this.#inputAt += Math.round((this.now + (this.isDueSoon ? 0 : MS_PER_INPUT)) * NS_PER_MS);
    this.#pin?.countInput(this.#inputAt);
    this.#inStep = { pinned: 0, real: performance.now() };
    this.hasFired = false;
  }

  /** Runs out the first timer at once. */
  skip(): void {
    this.#fire();
    this.#inStep = { pinned: this.now, real: performance.now() };
  }

  /** Runs out the first timer if its real time has come, and says whether it did. */
  keepPace(): boolean {
    const isDue = this.due <= this.pacedNow;
    if (isDue) this.#fire();
    return isDue;
  }

  /** Where the clock would stand if it kept real time. */
  get pacedNow(): number {
    return this.#inStep.pinned + performance.now() - this.#inStep.real;
  }

  /** Moves the clock on, to a moment before the first timer. */
  passTo(ms: number): void {
    if (this.isDueSoon && ms > this.now) this.#pin!.setClock(this.#inputAt + ms * NS_PER_MS);
  }

  #fire(): void {
    this.#pin!.setClock(Math.max(this.#first!.dueNs, this.#pin!.clock));
    this.#first!.wake();
    this.hasFired = true;
  }
}
