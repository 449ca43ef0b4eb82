import type { GameSetup } from "../../../lib/referee/program.ts";
import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import type { Input } from "../../../lib/report/result.ts";
import type { Round } from "../reading/round.ts";
import { isQuestion, outwardAnswers, quitKeys, wantsConfirming } from "../reading/questions.ts";
import type { Adapter } from "../adapter.ts";
import type { Entrance } from "./start.ts";
import type { Routes } from "./prompts.ts";
import { printedBy, reach, screenOf } from "./key_trial.ts";

/** All that is known of how to work a program. */
export interface Controls {
  readonly table: Launcher;
  readonly adapter: Adapter;
  readonly entrance: Entrance;
  readonly routes: Routes;
}

/** A way to end a game. */
export interface Exit {
  /** It is typed in place of a pick, or else at the question that follows a round. */
  readonly isAtPick: boolean;
  /** What to type first. Any questions that follow are answered as they come. */
  readonly lines: readonly Input[];
  /** Those questions need the opposite of the answer that they seem to. */
  readonly agrees?: boolean;
}

const MOST_QUESTIONS = 8;

/** One game, played round by round. */
export class Sitting implements AsyncDisposable {
  readonly rounds: Round[] = [];
  /** The item whose round ended in a crash, hang or flood. */
  fatal?: number;
  /** Something went wrong on the way out, and not before. */
  hasFailedToLeave = false;
  /** The step after the last round's reply. */
  #rest: number;
  #isAtPick = true;
  /** How many questions came before each round but the first. */
  readonly #questions = new Set<number>();

  private constructor(private readonly controls: Controls, readonly play: Play) {
    this.#rest = play.steps.length;
  }

  /** Without a pin, it takes the one with which the keys were found to work. */
  static async open(
    controls: Controls,
    { pin, impatient }: Partial<GameSetup> = {},
  ): Promise<Sitting> {
    const { inputs, setup } = controls.entrance.opening;
    return new Sitting(
      controls,
      await reach(controls.table, { pin: pin ?? setup.pin, inputs }, impatient),
    );
  }

  get isAtPick(): boolean {
    return this.#isAtPick && this.play.isWaiting;
  }

  /** Only some rounds were followed by a question, so one match ended and another began. */
  get hasRestarted(): boolean {
    return this.#questions.size > 1;
  }

  get hasEndedWell(): boolean {
    return !this.play.isWaiting && !abnormalEnd(this.play.last);
  }

  /** What was printed after the last round. */
  get closing(): string {
    return printedBy(this.play, this.#rest);
  }

  /** Answers any questions up to the next pick. Returns whether there is one. */
  async goOn(): Promise<boolean> {
    const { adapter, routes } = this.controls;
    if (!this.#isAtPick && adapter.again) {
      for (const line of adapter.again) await this.play.type(line);
      this.#isAtPick = true;
    }
    for (let asked = 0; !this.#isAtPick && asked < MOST_QUESTIONS; asked++) {
      const route = await routes.from(this.play);
      if (route === "end") break;
      if (route === "pick") this.#isAtPick = true;
      else await this.play.type(route.answer);
    }
    return this.isAtPick;
  }

  /** Plays a round, unless the game is over or goes wrong. */
  async pick(pick: number, foreseen?: number): Promise<Round | undefined> {
    const { play } = this;
    if (!await this.goOn()) return undefined;
    const previous = this.rounds.at(-1);
    if (previous) this.#questions.add(play.steps.length - this.#rest);
    const before = printedBy(play, previous?.typed ?? 0);
    await play.type(this.controls.entrance.keys[pick - 1]);
    const typed = play.inputs.length;
    this.#isAtPick = await this.#passPauses();
    if (abnormalEnd(play.last)) return void (this.fatal = pick);
    this.#rest = play.steps.length;
    const reply = printedBy(play, typed);
    const round = {
      play,
      typed,
      pick,
      previous,
      before,
      reply,
      asksAgain: this.#isAtPick,
      foreseen,
    };
    this.rounds.push(round);
    return round;
  }

  /** Confirms the pick, and presses Enter at pauses. Returns whether a pick is wanted next. */
  async #passPauses(): Promise<boolean> {
    const { adapter, routes, entrance: { lexer } } = this.controls;
    if (adapter.again) return adapter.again.length === 0 && this.play.isWaiting;
    for (let pauses = 0; pauses < MOST_QUESTIONS; pauses++) {
      const route = await routes.from(this.play);
      if (typeof route === "string") return route === "pick";
      const screen = screenOf(this.play);
      const isChoice = quitKeys(screen, lexer).length > 0 ||
        isQuestion(screen, lexer) && /\?|\//.test(screen.trimEnd().split("\n").at(-1)!);
      if ((route.answer !== "" || isChoice) && !(pauses === 0 && wantsConfirming(screen))) break;
      await this.play.type(route.answer);
    }
    return false;
  }

  /** Ends the game. Returns whether it ended, and without a mishap. */
  async leave({ isAtPick, lines, agrees = false }: Exit): Promise<boolean> {
    const { play, controls: { routes, entrance } } = this;
    const isMatchOver = !this.#isAtPick && !this.#questions.has(1) && this.#questions.has(0);
    if (isAtPick && !isMatchOver) await this.goOn();
    if (!play.isWaiting) return this.hasEndedWell;
    if (isAtPick === this.#isAtPick) {
      this.#rest = play.steps.length;
      for (const line of lines) await play.type(line);
    }
    const tried = new Set<string>();
    for (let asked = 0; asked < MOST_QUESTIONS && play.isWaiting; asked++) {
      if (routes.isAtPick(play)) break;
      const screen = screenOf(play);
      const prompt = screen.trimEnd().split("\n").at(-1);
      const answer = outwardAnswers(screen, entrance.lexer, agrees)
        .find((answer) => !tried.has(`${prompt}\n${answer}`));
      if (answer === undefined) break;
      tried.add(`${prompt}\n${answer}`);
      await play.type(answer);
    }
    this.hasFailedToLeave = abnormalEnd(play.last) !== undefined;
    return this.hasEndedWell;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.play[Symbol.asyncDispose]();
  }
}
