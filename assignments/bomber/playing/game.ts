// One game of the program: it gets past every question, and records what each bomb brought.

import type { Extent, Position } from "../../../games/bomber/rules/area.ts";
import { abnormalEnd, type Play } from "../../../lib/judge/referee/play.ts";
import type { Files, GameSetup } from "../../../lib/judge/referee/program.ts";
import type { Launcher } from "../../../lib/judge/referee/referee.ts";
import {
  ABOUT_QUITTING,
  ABOUT_SCORES,
  AGAIN,
  answersTo,
  type Purpose,
} from "../../../lib/judge/referee/prompts/answers.ts";
import { keysFor } from "../../../lib/judge/referee/prompts/offers.ts";
import { proseOf } from "../../../lib/judge/referee/prompts/question.ts";
import { fillBlanks } from "../adapter.ts";
import { isNewBoard, readBoards, screenLines, type ValueBoard } from "../reading/board.ts";
import { type Marks, readMarks } from "../reading/marks.ts";
import { type Prompt, readPrompt } from "../reading/prompt.ts";
import { type Answers, type BomberControls, type Coordinates, coordinatesOf } from "./controls.ts";

export interface BomberSetup extends Omit<GameSetup, "args"> {
  /** The two sides, in the order in which they are given. */
  readonly sides: Extent;
  readonly name: string;
  /** How many top scores to ask for, wherever they are offered. */
  readonly scores?: number;
  /** The answers that were found to lead to them. */
  readonly toScores?: Answers;
}

/** All that followed from some input, up to the next position asked for or the end. */
export interface Reply {
  readonly printed: string;
  /** How many lines had been typed by its start, and by its end. */
  readonly from: number;
  readonly length: number;
  /** `stuck` means a question that no answer got past. */
  readonly outcome: "playing" | "ended" | "new-board" | "stuck" | "abnormal-end";
  readonly questions: readonly Prompt[];
  /** An answer on the way was a guess, so what came of it is not the program's fault. */
  readonly guessed: boolean;
  /** The last thing that was asked or chosen was about the top scores. */
  readonly isAtScores: boolean;
  /** None is read before the first bomb. */
  readonly shownMarks: readonly Marks[];
}

export interface BombReply extends Reply {
  readonly at: Position;
  readonly typed: string;
}

/** What happens once the top scores come up does not change that the game has ended. */
export function hasEnded({ outcome, isAtScores }: Reply): boolean {
  return outcome === "ended" || outcome === "new-board" || (outcome !== "playing" && isAtScores);
}

const MOST_QUESTIONS = 12;

export class PlayedGame implements AsyncDisposable {
  board?: ValueBoard;
  opening!: Reply;
  readonly turns: BombReply[] = [];
  /** The steps that answer a request for the top scores, and whether it said how many. */
  readonly scoreRequests = new Map<number, boolean>();
  /** What the folder held when the game was closed, less what is always there. */
  files: Files = {};
  /** The question that asks for a position. */
  prompt?: Prompt;
  /** The prompt's latest form, such as "Try again:". With no prompt, a question that may be one. */
  asking?: Prompt;
  /** What was asked before the board was shown. Asked again, it means that the game is over. */
  #openingQuestions = new Set<string>();

  private constructor(
    readonly play: Play,
    readonly setup: BomberSetup,
    readonly controls: BomberControls,
    /** The game before it in the same process. */
    readonly earlier?: PlayedGame,
  ) {}

  /** Starts a game, and plays up to its first bomb. */
  static async open(
    launcher: Launcher,
    controls: BomberControls,
    setup: BomberSetup,
  ): Promise<PlayedGame> {
    const { name, sides: { rows, cols: columns } } = setup;
    const blanks = { name, rows, columns };
    const play = await launcher.open({ ...setup, args: fillBlanks(controls.arguments, blanks) });
    const game = new PlayedGame(play, setup, controls);
    const given = fillBlanks(controls.adapter.opening ?? [], blanks);
    game.opening = await game.#answerQuestions(0, "play", given);
    return game;
  }

  /** The game that the program has started after this one, played up to its first bomb. */
  async next(): Promise<PlayedGame> {
    const game = new PlayedGame(this.play, this.setup, this.controls, this);
    game.#openingQuestions = this.#openingQuestions;
    game.opening = await game.#answerQuestions(this.last.length, "play");
    return game;
  }

  get last(): Reply {
    return this.turns.at(-1) ?? this.opening;
  }

  /** Whether a bomb can be dropped now. */
  get isPlaying(): boolean {
    return this.board !== undefined && this.last.outcome === "playing" && this.play.isWaiting;
  }

  /** Everything that it has printed in words. */
  get prose(): string {
    return proseOf(this.play.printed()).join("\n");
  }

  /** The boards in a reply that still have covered tiles. A game's end may uncover them all. */
  partlyCovered({ shownMarks }: Reply): Marks[] {
    return shownMarks.filter((marks) => marks.includes(this.controls.cover!));
  }

  /** Whether a reply shows tiles uncovered that were not before it. */
  uncovers(reply: Reply): boolean {
    const { cover } = this.controls;
    const before = this.partlyCovered(this.last).at(-1);
    return this.partlyCovered(reply).some((marks) =>
      marks.some((mark, index) => mark !== cover && (before?.[index] ?? cover) === cover)
    );
  }

  linesFor(coordinates: Coordinates): string[] {
    return fillBlanks(this.controls.move, coordinates);
  }

  async bomb(at: Position, intent?: Purpose["intent"]): Promise<BombReply> {
    const lines = this.linesFor(coordinatesOf(at, this.controls.axes, this.board!));
    const turn = { ...await this.enter(lines, intent), at, typed: lines.join(" ") };
    this.turns.push(turn);
    return turn;
  }

  /** Types lines where a position is asked for. It stops early if that is asked for afresh. */
  async enter(lines: readonly string[], intent: Purpose["intent"] = "play"): Promise<Reply> {
    const from = this.play.steps.length;
    for (const line of lines) {
      const { printed } = await this.play.type(line);
      if (lines.length === 1) break;
      const { key, kind, isPosition } = readPrompt(printed);
      const hasLeft = intent !== "play" && !isPosition && (kind === "menu" || kind === "yes-no");
      if (hasLeft || (/\n/.test(printed.trim()) && key === this.prompt?.key)) break;
    }
    return await this.#answerQuestions(from, intent);
  }

  #asksPosition({ kind, key, isPosition }: Prompt, isRetry: boolean): boolean {
    const known = this.controls.positions.get(key);
    if (known !== undefined) return known;
    if (isPosition || key === this.prompt?.key) return true;
    return kind === "unknown" && (isRetry || (!this.prompt && this.board !== undefined));
  }

  /** Whether a game in progress has come back to a question from before its board. */
  #isBackAtStart({ key }: Prompt): boolean {
    return this.#openingQuestions.has(key) && this.controls.between?.has(key) === false;
  }

  /** The answers to try in turn at a question, if it comes back. */
  #answersTo(question: Prompt, intent: Purpose["intent"]): { answers: string[]; known: number } {
    const { name, scores, toScores } = this.setup;
    const { key, kind, text } = question;
    const isUnderWay = this.opening !== undefined || (this.earlier && this.board);
    // Back at the first menu, or offered another game, the game is over.
    const isOver = isUnderWay && intent !== "again" &&
      (this.#isBackAtStart(question) ||
        kind === "unknown" && intent === "play" && AGAIN.test(text) && !/\btry/i.test(text));
    const found = [...toScores?.get(key) ?? [], ...!isOver && this.controls.opening.get(key) || []];
    const wanted = intent === "again" ? AGAIN : isOver ? ABOUT_QUITTING : undefined;
    const offered = kind === "unknown" && wanted && scores === undefined
      ? keysFor(wanted, text)
      : [];
    const isSetUp = kind === "amount" && !ABOUT_SCORES.test(text) &&
      /bomb|row|col|size|width|height/i.test(text);
    const usual = answersTo(question, { intent: isOver ? "leave" : intent, name, scores });
    const rest = new Set([...offered.slice(0, 1), ...isSetUp ? ["10"] : [], ...usual]);
    return { answers: [...found, ...rest.difference(new Set(found))], known: found.length };
  }

  /** `given` are an adapter's lines. They may be wrong, so they stop once a position is due. */
  async #answerQuestions(
    from: number,
    intent: Purpose["intent"],
    given: string[] = [],
  ): Promise<Reply> {
    const { play, controls, setup: { scores, toScores } } = this;
    const questions: Prompt[] = [];
    const isOpening = this.opening === undefined;
    let [guessed, isAtScores] = [false, false];
    const reply = (outcome: Reply["outcome"], printed: string): Reply => {
      const shownMarks = isOpening ? [] : readMarks(printed, this.board!, controls.cover);
      const { length } = play.inputs;
      return { printed, from, length, outcome, questions, guessed, isAtScores, shownMarks };
    };
    while (true) {
      const printed = play.printed(from);
      if (play.last.stop.kind === "flood") return reply("abnormal-end", printed.slice(0, 20_000));
      const boards = readBoards(printed);
      // A small board before the real one is an example in the rules.
      if (isOpening && !(this.earlier && this.board)) {
        this.board = boards.sort((a, b) => b.tiles.length - a.tiles.length)[0];
      } else {
        const another = boards.find((board) => isNewBoard(board, this.board!));
        if (another) {
          return reply("new-board", screenLines(printed).slice(0, another.line).join("\n"));
        }
      }
      if (!play.isWaiting) return reply(abnormalEnd(play.last) ? "abnormal-end" : "ended", printed);

      const question = readPrompt(play.screen);
      const { key, kind, text, offers } = question;
      if (given.length > 0 && !(this.board && question.isPosition)) {
        guessed = true;
        await play.type(given.shift()!);
        continue;
      }
      if (this.#asksPosition(question, intent === "retry" && questions.length === 0)) {
        this.prompt ??= question;
        this.asking = question;
        return reply("playing", printed);
      }
      if (questions.length === MOST_QUESTIONS) {
        // The game is over, though no way out of the program was found.
        return reply(!isOpening && this.#isBackAtStart(question) ? "ended" : "stuck", printed);
      }
      if (!this.board) this.#openingQuestions.add(key);
      else if (isOpening && kind !== "pause" && kind !== "yes-no") this.asking ??= question;
      const { answers, known } = this.#answersTo(question, intent);
      const tried = questions.filter((earlier) => earlier.key === key).length;
      // Two pauses in a row may be worded alike.
      const choice = kind === "pause" && play.last.printed.trim() !== "" && tried < 3 ? 0 : tried;
      const answer = answers[choice % answers.length];
      guessed ||= choice >= known && (kind === "unknown" || choice > known + 1);
      const label = offers.find(({ key }) => key === answer)?.label ?? "";
      const isAmount = kind === "amount" && answer === `${scores}`;
      const isRequest = isAmount || toScores?.get(key)?.includes(answer) ||
        (scores !== undefined && ABOUT_SCORES.test(label === "yes" ? text : label));
      if (isRequest) this.scoreRequests.set(play.steps.length, isAmount);
      isAtScores = isRequest || ABOUT_SCORES.test(text);
      questions.push(question);
      await play.type(answer);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.files = this.play.filesChangedFrom(this.controls.ownFiles ?? {});
    await this.play[Symbol.asyncDispose]();
  }
}
