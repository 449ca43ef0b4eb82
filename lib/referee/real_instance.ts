import type { Running } from "../process/running.ts";
import type { Files, ProgramInstance, Step } from "./program.ts";
import { filesIn } from "./folder.ts";
import { CTRL_C, type Input } from "../report/result.ts";

/** A game of a real program. `onStep` is told how each wait ended, and how long it took. */
export class RealInstance implements ProgramInstance {
  /** The input that has gone as a key, with no Enter after it yet. */
  #key?: string;

  constructor(
    private readonly running: Running,
    private readonly pressesKeys: boolean,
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

  [Symbol.asyncDispose](): Promise<void> {
    return this.running[Symbol.asyncDispose]();
  }

  async #wait(): Promise<Step> {
    const started = performance.now();
    const { printed, stop } = await this.running.next();
    this.onStep({ printed, stop }, (performance.now() - started) / 1000);
    return { printed, stop };
  }
}
