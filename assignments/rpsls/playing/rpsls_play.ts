import { abnormalEnd, type Play } from "../../../lib/judge/referee/play.ts";
import type { GameSetup } from "../../../lib/judge/referee/program.ts";
import { ABOUT_QUITTING } from "../../../lib/judge/referee/prompts/answers.ts";
import { openAt } from "../../../lib/judge/referee/prompts/experiment.ts";
import { readQuestion } from "../../../lib/judge/referee/prompts/question.ts";
import type { Launcher } from "../../../lib/judge/referee/referee.ts";
import type { Input } from "../../../lib/report/result.ts";
import type { RpslsAdapter } from "../adapter.ts";
import { statesOutcome } from "../reading/claims.ts";
import { answersToPlay, isPause } from "../reading/questions.ts";
import type { PlayedRound } from "../reading/round.ts";
import { nonEmptyLines } from "../reading/tokens.ts";
import type { Prompts } from "./prompts.ts";
import type { GameStart } from "./start.ts";

/** All that is needed to play rounds of a program. */
export interface PlayContext {
  readonly launcher: Launcher;
  readonly adapter: RpslsAdapter;
  readonly start: GameStart;
  readonly prompts: Prompts;
}

/** A way to end a game. */
export interface QuitMethod {
  /** It is typed in place of a pick, or else at the question that follows a round. */
  readonly isAtPick: boolean;
  /** What to type first. Any questions that follow are answered as they come. */
  readonly lines: readonly Input[];
}

const MOST_PAUSES = 8;
const LONGEST_MATCH = 60;

/** One game, played round by round. */
export class RpslsPlay implements AsyncDisposable {
  readonly rounds: PlayedRound[] = [];
  /** The item whose round ended in a crash, hang or flood. */
  crashedOn?: number;
  /** It crashed, hung or flooded while quitting, and not before. */
  hasFailedToQuit = false;
  quitBy?: QuitMethod;
  /** The step at which the closing text starts. */
  closingStep: number;
  #isAtPick = true;
  /** How many questions came after each round but the last. */
  readonly #questions: number[] = [];

  private constructor(private readonly context: PlayContext, readonly play: Play) {
    this.closingStep = play.steps.length;
  }

  /** Starts a game and plays up to the first pick, by default with the pin of the keys' trial. */
  static async open(context: PlayContext, changes: Partial<GameSetup> = {}): Promise<RpslsPlay> {
    const { inputs, setup } = context.start.opening;
    const play = await openAt(context.launcher, { setup: { pin: setup.pin, ...changes }, inputs });
    return new RpslsPlay(context, play);
  }

  get isAtPick(): boolean {
    return this.#isAtPick && this.play.isWaiting;
  }

  /** The rounds that more questions came before than usual, so that a new match may start there. */
  get matchStarts(): number[] {
    const usual = Math.min(...this.#questions);
    return this.#questions.flatMap((asked, index) => asked > usual ? index + 1 : []);
  }

  get hasEndedWell(): boolean {
    return !this.play.isWaiting && !abnormalEnd(this.play.last);
  }

  /** What was printed after the last round. */
  get closing(): string {
    return this.play.printed(this.closingStep);
  }

  /** Answers any questions up to the next pick. Returns whether there is one. */
  async advanceToPick(): Promise<boolean> {
    const { adapter, prompts } = this.context;
    if (this.#isAtPick) return this.isAtPick;
    for (const line of adapter.again ?? []) await this.play.type(line);
    this.#isAtPick = adapter.again !== undefined || await prompts.toPick.follow(this.play);
    return this.isAtPick;
  }

  /** Plays a round, unless the game is over or goes wrong. */
  async pick(pick: number, predicted?: number): Promise<PlayedRound | undefined> {
    const { play } = this;
    if (!await this.advanceToPick()) return undefined;
    const previous = this.rounds.at(-1);
    if (previous) this.#questions.push(play.steps.length - this.closingStep);
    const before = play.printed(previous?.inputCount ?? 0);
    await play.type(this.context.start.keys[pick - 1]);
    const inputCount = play.inputs.length;
    this.#isAtPick = await this.#passPauses();
    if (abnormalEnd(play.last)) return void (this.crashedOn = pick);
    this.closingStep = play.steps.length;
    const reply = play.printed(inputCount);
    const asksAgain = this.#isAtPick;
    const replyEnd = play.inputs.length;
    const round = {
      play,
      inputCount,
      replyEnd,
      pick,
      previous,
      before,
      reply,
      asksAgain,
      predicted,
    };
    this.rounds.push(round);
    return round;
  }

  /** Confirms the pick, and presses Enter at pauses. Returns whether a pick is wanted next. */
  async #passPauses(): Promise<boolean> {
    const { adapter, prompts, start: { lexer, confirmation } } = this.context;
    const { play } = this;
    if (confirmation !== undefined && !prompts.isAtPick(play)) await play.type(confirmation);
    if (adapter.again) return adapter.again.length === 0 && play.isWaiting;
    for (let pauses = 0; pauses < MOST_PAUSES && play.isWaiting; pauses++) {
      if (await prompts.wantsPick(play)) return true;
      const question = readQuestion(play.screen);
      const isChoice = question.kind === "yes-no" || ABOUT_QUITTING.test(question.text);
      // A program may doubt only some picks.
      const isDoubted = pauses === 0 && /\b(sure|really|confirm)\b/i.test(question.text) &&
        !statesOutcome(nonEmptyLines(play.screen), lexer);
      if (isDoubted) {
        await play.type(answersToPlay(play.screen, lexer)[0]);
      } else if (isPause(play.last.printed) && !isChoice && !/again|another/i.test(question.text)) {
        await play.type("");
      } else break;
    }
    return false;
  }

  /** Types lines that lead away from the rounds, such as to the statistics or to nothing useful. */
  async digress(lines: readonly Input[]): Promise<void> {
    for (const line of lines) await this.play.type(line);
    this.#isAtPick = this.context.prompts.isAtPick(this.play);
  }

  /** Ends the game, if it can. With no way at a pick, it first plays on until a question comes. */
  async quit(method: QuitMethod): Promise<void> {
    const { play, rounds } = this;
    const isMatchOver = !this.#isAtPick && this.#questions.includes(0);
    if (method.isAtPick && !isMatchOver) await this.advanceToPick();
    for (let more = 0; !method.isAtPick && this.isAtPick && more < LONGEST_MATCH; more++) {
      await this.pick(rounds[more].pick);
    }
    if (!play.isWaiting) return;
    this.quitBy = method;
    if (method.isAtPick === this.#isAtPick) {
      this.closingStep = play.steps.length;
      await this.digress(method.lines);
    }
    await this.context.prompts.toEnd.follow(play);
    this.hasFailedToQuit = abnormalEnd(play.last) !== undefined;
  }

  /** Takes the last pick for no round: the match was over, and what it printed is the closing. */
  dropLastRound(): void {
    this.closingStep = this.rounds.pop()!.inputCount;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.play[Symbol.asyncDispose]();
  }
}
