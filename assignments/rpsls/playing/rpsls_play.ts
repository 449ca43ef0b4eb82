import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import type { GameSetup } from "../../../lib/referee/program.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import type { Input } from "../../../lib/report/result.ts";
import type { RpslsAdapter } from "../adapter.ts";
import { answersToQuit, isQuestion, quitKeys, wantsConfirming } from "../reading/questions.ts";
import type { PlayedRound } from "../reading/round.ts";
import { openAt, printedBy, screenOf } from "./checkpoint.ts";
import type { PromptActions } from "./prompts.ts";
import type { GameStart } from "./start.ts";

/** All that is needed to play rounds of a program. */
export interface PlayContext {
  readonly launcher: Launcher;
  readonly adapter: RpslsAdapter;
  readonly start: GameStart;
  readonly prompts: PromptActions;
}

/** A way to end a game. */
export interface QuitMethod {
  /** It is typed in place of a pick, or else at the question that follows a round. */
  readonly isAtPick: boolean;
  /** What to type first. Any questions that follow are answered as they come. */
  readonly lines: readonly Input[];
  /** Those questions get yes where no seems right, and no where yes does. */
  readonly swapsYesAndNo?: boolean;
}

const MOST_QUESTIONS = 8;

/** One game, played round by round. */
export class RpslsPlay implements AsyncDisposable {
  readonly rounds: PlayedRound[] = [];
  /** The item whose round ended in a crash, hang or flood. */
  crashedOn?: number;
  /** It crashed, hung or flooded while quitting, and not before. */
  hasFailedToQuit = false;
  /** The step at which the closing text starts. */
  #closingStep: number;
  #isAtPick = true;
  /** The different numbers of questions that came between two rounds. */
  readonly #questions = new Set<number>();

  private constructor(private readonly context: PlayContext, readonly play: Play) {
    this.#closingStep = play.steps.length;
  }

  /** Starts a game and plays up to the first pick, by default with the pin of the keys' trial. */
  static async open(context: PlayContext, changes: Partial<GameSetup> = {}): Promise<RpslsPlay> {
    const { inputs, setup } = context.start.opening;
    const play = await openAt(context.launcher, { pin: setup.pin, ...changes, inputs });
    return new RpslsPlay(context, play);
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
    return printedBy(this.play, this.#closingStep);
  }

  /** Answers any questions up to the next pick. Returns whether there is one. */
  async advanceToPick(): Promise<boolean> {
    const { adapter, prompts } = this.context;
    if (!this.#isAtPick && adapter.again) {
      for (const line of adapter.again) await this.play.type(line);
      this.#isAtPick = true;
    }
    for (let asked = 0; !this.#isAtPick && asked < MOST_QUESTIONS; asked++) {
      const action = await prompts.actionAt(this.play);
      if (action === "end") break;
      if (action === "pick") this.#isAtPick = true;
      else await this.play.type(action.answer);
    }
    return this.isAtPick;
  }

  /** Plays a round, unless the game is over or goes wrong. */
  async pick(pick: number, predicted?: number): Promise<PlayedRound | undefined> {
    const { play } = this;
    if (!await this.advanceToPick()) return undefined;
    const previous = this.rounds.at(-1);
    if (previous) this.#questions.add(play.steps.length - this.#closingStep);
    const before = printedBy(play, previous?.inputCount ?? 0);
    await play.type(this.context.start.keys[pick - 1]);
    const inputCount = play.inputs.length;
    this.#isAtPick = await this.#passPauses();
    if (abnormalEnd(play.last)) return void (this.crashedOn = pick);
    this.#closingStep = play.steps.length;
    const reply = printedBy(play, inputCount);
    const asksAgain = this.#isAtPick;
    const round = { play, inputCount, pick, previous, before, reply, asksAgain, predicted };
    this.rounds.push(round);
    return round;
  }

  /** Confirms the pick, and presses Enter at pauses. Returns whether a pick is wanted next. */
  async #passPauses(): Promise<boolean> {
    const { adapter, prompts, start: { lexer } } = this.context;
    if (adapter.again) return adapter.again.length === 0 && this.play.isWaiting;
    for (let pauses = 0; pauses < MOST_QUESTIONS; pauses++) {
      const action = await prompts.actionAt(this.play);
      if (typeof action === "string") return action === "pick";
      const screen = screenOf(this.play);
      const isChoice = quitKeys(screen, lexer).length > 0 ||
        isQuestion(screen, lexer) && /\?|\//.test(screen.trimEnd().split("\n").at(-1)!);
      if ((action.answer !== "" || isChoice) && !(pauses === 0 && wantsConfirming(screen))) break;
      await this.play.type(action.answer);
    }
    return false;
  }

  /** Ends the game. Returns whether it ended normally. */
  async quit({ isAtPick, lines, swapsYesAndNo = false }: QuitMethod): Promise<boolean> {
    const { play, context: { prompts, start } } = this;
    const isMatchOver = !this.#isAtPick && !this.#questions.has(1) && this.#questions.has(0);
    if (isAtPick && !isMatchOver) await this.advanceToPick();
    if (!play.isWaiting) return this.hasEndedWell;
    if (isAtPick === this.#isAtPick) {
      this.#closingStep = play.steps.length;
      for (const line of lines) await play.type(line);
    }
    const tried = new Set<string>();
    for (let asked = 0; asked < MOST_QUESTIONS && play.isWaiting; asked++) {
      if (prompts.isAtPick(play)) break;
      const screen = screenOf(play);
      const prompt = screen.trimEnd().split("\n").at(-1);
      const answer = answersToQuit(screen, start.lexer, swapsYesAndNo)
        .find((answer) => !tried.has(`${prompt}\n${answer}`));
      if (answer === undefined) break;
      tried.add(`${prompt}\n${answer}`);
      await play.type(answer);
    }
    this.hasFailedToQuit = abnormalEnd(play.last) !== undefined;
    return this.hasEndedWell;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.play[Symbol.asyncDispose]();
  }
}
