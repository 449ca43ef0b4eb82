import { describeAbnormalStop } from "../../driver/stop.ts";
import { sameBytes } from "../../hosts/encoding.ts";
import { showsUncaughtError } from "../languages/all.ts";
import type { Files, GameSetup, ProgramInstance, ProgramUnderTest, Step } from "./program.ts";
import { type Evidence, excerpt, type Input, type Replayable } from "../../report/result.ts";

const FLOOD_KEPT = 600;

/** Only its start is kept. Where it was cut off could differ from run to run. */
function trimFlood(step: Step): Step {
  return step.stop.kind === "flood"
    ? { ...step, printed: `${step.printed.slice(0, FLOOD_KEPT)}...` }
    : step;
}

/** What some evidence is to show. */
export interface Claim extends Pick<Evidence, "rule" | "expected"> {
  /** The output that shows it, if that is not the last answer, and the place to look at in it. */
  readonly printed?: string;
  readonly focus?: number;
}

/** One game of the program, with all that was typed and printed. It can be read after its end. */
export class Play implements AsyncDisposable {
  readonly inputs: Input[] = [];
  /** The opening, and then the answer to each input. */
  readonly steps: Step[];
  readonly #instance: ProgramInstance;

  private constructor(readonly setup: GameSetup, instance: ProgramInstance, opening: Step) {
    this.#instance = instance;
    this.steps = [opening];
  }

  /** Starts a game, and waits until it wants input or ends. */
  static async open(contestant: ProgramUnderTest, setup: GameSetup): Promise<Play> {
    const instance = await contestant(setup);
    try {
      return new Play(setup, instance, trimFlood(await instance.next()));
    } catch (error) {
      await instance[Symbol.asyncDispose]();
      throw error;
    }
  }

  /** Plays a whole game. It is closed afterwards, but can still be read. */
  static async through(
    program: ProgramUnderTest,
    setup: GameSetup,
    inputs: readonly Input[],
  ): Promise<Play> {
    await using play = await Play.open(program, setup);
    for (const input of inputs) await play.type(input);
    return play;
  }

  get last(): Step {
    return this.steps[this.steps.length - 1];
  }

  get isWaiting(): boolean {
    return this.last.stop.kind === "waiting";
  }

  get hasHung(): boolean {
    return this.last.stop.kind === "timeout";
  }

  /** What the player is looking at. A program that skips an empty line prints nothing new. */
  get screen(): string {
    return this.steps.findLast(({ printed }) => printed.trim())?.printed ?? "";
  }

  /** What was printed from one step up to another. Step 0 is the opening. */
  printed(from: number = 0, to?: number): string {
    return this.steps.slice(from, to).map(({ printed }) => printed).join("\n");
  }

  /** Types a line or ends the input. A program that has stopped gets nothing, and prints nothing. */
  async type(input: Input): Promise<Step> {
    if (!this.isWaiting) return { printed: "", stop: this.last.stop };
    this.inputs.push(input);
    this.#instance.send(input);
    this.steps.push(trimFlood(await this.#instance.next()));
    return this.last;
  }

  /** What the game's folder holds now. */
  files(): Files {
    return this.#instance.files();
  }

  /** The files that are not among `before`, or differ from them. */
  filesChangedFrom(before: Files): Files {
    return Object.fromEntries(
      Object.entries(this.files()).filter(([path, bytes]) =>
        !Object.hasOwn(before, path) || !sameBytes(bytes, before[path])
      ),
    );
  }

  /** Evidence from this game's first `length` inputs. */
  evidence(
    { rule, expected, printed, focus }: Claim,
    length: number = this.inputs.length,
  ): Evidence {
    const game = this.replayable(length);
    const { printed: answer, stderr = "" } = this.steps[length];
    const shown = excerpt(printed ?? answer + stderr, focus);
    return { rule, typed: game.inputs, printed: shown, expected, game };
  }

  /** All that it takes to play this game's first `length` inputs again. */
  replayable(length: number): Replayable {
    const inputs = this.inputs.slice(0, length);
    const { args = [], pin, terminal, stdin, files = {} } = this.setup;
    const pressed = [...inputs.keys()].filter((index) => this.steps[index + 1].isAfterKey);
    const held = Object.entries(files).map(([name, bytes]) => [name, bytes.toBase64()]);
    return {
      args,
      pin,
      inputs,
      ...stdin ? { stdin: stdin.toBase64() } : {},
      ...terminal ? { terminal } : {},
      ...pressed.length > 0 ? { pressed } : {},
      ...held.length > 0 ? { files: Object.fromEntries(held) } : {},
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#instance[Symbol.asyncDispose]();
  }
}

/** A crash, hang or flood, in words that follow "the program". Any exit status is a normal end. */
export function abnormalEnd({ printed, stderr, stop }: Step): string | undefined {
  if (stop.kind === "exited" && stop.status !== 0 && showsUncaughtError(stderr ?? printed)) {
    return "crashed with an uncaught error";
  }
  return describeAbnormalStop(stop);
}

export function isCrash(step: Step): boolean {
  return ["exited", "killed"].includes(step.stop.kind) && abnormalEnd(step) !== undefined;
}
