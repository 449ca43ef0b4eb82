// One game of the program: it gets past every question, and records what each bomb brought.

import type { Extent, Position } from "../../../games/bomber/rules/area.ts";
import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import type { Files, GameSetup } from "../../../lib/referee/program.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import { fillBlanks } from "../adapter.ts";
import { isNewBoard, proseOf, readBoards, screenLines, type ValueBoard } from "../reading/board.ts";
import { type Marks, readMarks } from "../reading/marks.ts";
import { ABOUT_SCORES } from "../reading/offers.ts";
import { type Question, readQuestion } from "../reading/question.ts";
import { answersTo, type Purpose } from "./answers.ts";
import { type BomberControls, type Coordinates, coordinatesOf } from "./controls.ts";

export interface BomberSetup extends Omit<GameSetup, "args"> {
  /** The two sides, in the order in which they are given. */
  readonly sides: Extent;
  readonly name: string;
  readonly scores?: number;
}

/** All that followed from some input, up to the next position asked for or the end. */
export interface Reply {
  readonly printed: string;
  /** How many lines had been typed by its end. */
  readonly length: number;
  /** `stuck` means a question that no answer got past. */
  readonly outcome: "playing" | "ended" | "new-board" | "stuck" | "abnormal-end";
  readonly questions: readonly Question[];
  /** An answer on the way was a guess, so what came of it is not the program's fault. */
  readonly guessed: boolean;
  readonly shownMarks: readonly Marks[];
}

export interface BombReply extends Reply {
  readonly at: Position;
  readonly typed: string;
}

/** Whether the last thing that was asked in a reply was about the top scores. */
export function isAboutScores({ questions }: Reply): boolean {
  return ABOUT_SCORES.test(questions.at(-1)?.text ?? "");
}

/** What happens once the top scores come up does not change that the game has ended. */
export function hasEnded(reply: Reply): boolean {
  const { outcome } = reply;
  return outcome === "ended" || outcome === "new-board" ||
    (outcome !== "playing" && isAboutScores(reply));
}

const MOST_QUESTIONS = 12;

export class PlayedGame implements AsyncDisposable {
  board?: ValueBoard;
  opening!: Reply;
  readonly turns: BombReply[] = [];
  /** What the folder held when the game was closed. */
  files: Files = {};
  /** The question that asks for a position. */
  prompt?: Question;
  /** The prompt's latest form, such as "Try again:". With no prompt, a question that may be one. */
  asking?: Question;
  /** What was asked before the board was shown. Asked again, it means that the game is over. */
  readonly #openingQuestions = new Set<string>();

  private constructor(
    readonly play: Play,
    readonly setup: BomberSetup,
    readonly controls: BomberControls,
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
    for (const line of fillBlanks(controls.adapter.opening ?? [], blanks)) await play.type(line);
    game.opening = await game.#answerQuestions(0, "play");
    return game;
  }

  get last(): Reply {
    return this.turns.at(-1) ?? this.opening;
  }

  /** Whether a bomb can be dropped now. */
  get isPlaying(): boolean {
    return this.board !== undefined && this.last.outcome === "playing" && this.play.isWaiting;
  }

  get hasHung(): boolean {
    return this.play.last.stop.kind === "timeout";
  }

  /** Everything that it has printed in words. */
  get prose(): string {
    return this.play.steps.flatMap(({ printed }) => proseOf(printed)).join("\n");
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
      if (/\n/.test(printed.trim()) && readQuestion(printed).key === this.prompt?.key) break;
    }
    return await this.#answerQuestions(from, intent);
  }

  #asksPosition({ kind, key }: Question, isRetry: boolean): boolean {
    const known = this.controls.positions.get(key);
    if (known !== undefined) return known;
    if (kind === "position" || key === this.prompt?.key) return true;
    return kind === "unknown" && (isRetry || (!this.prompt && this.board !== undefined));
  }

  async #answerQuestions(from: number, intent: Purpose["intent"]): Promise<Reply> {
    const { play, controls, setup: { name, scores } } = this;
    const questions: Question[] = [];
    let guessed = false;
    const reply = (outcome: Reply["outcome"], printed: string): Reply => {
      const shownMarks = this.board ? readMarks(printed, this.board, controls.cover) : [];
      return { printed, length: play.inputs.length, outcome, questions, guessed, shownMarks };
    };
    while (true) {
      const printed = play.steps.slice(from).map((step) => step.printed).join("\n");
      if (play.last.stop.kind === "flood") return reply("abnormal-end", printed.slice(0, 20_000));
      const boards = readBoards(printed);
      // A small board before the real one is an example in the rules.
      if (from === 0) this.board = boards.sort((a, b) => b.tiles.length - a.tiles.length)[0];
      const another = from > 0 && boards.find((board) => isNewBoard(board, this.board!));
      if (another) {
        return reply("new-board", screenLines(printed).slice(0, another.line).join("\n"));
      }
      if (!play.isWaiting) return reply(abnormalEnd(play.last) ? "abnormal-end" : "ended", printed);

      const question = readQuestion(
        play.steps.findLast((step) => step.printed.trim())?.printed ?? "",
      );
      if (this.#asksPosition(question, intent === "retry" && questions.length === 0)) {
        this.prompt ??= question;
        this.asking = question;
        return reply("playing", printed);
      }
      if (questions.length === MOST_QUESTIONS) return reply("stuck", printed);
      const { key, kind } = question;
      if (!this.board) this.#openingQuestions.add(key);
      else if (from === 0 && kind !== "pause" && kind !== "yes-no") this.asking ??= question;
      const isBack = from > 0 && this.#openingQuestions.has(key) &&
        controls.between?.has(key) === false;
      const answers = answersTo(question, { intent: isBack ? "leave" : intent, name, scores });
      const tried = questions.filter((earlier) => earlier.key === key).length;
      const skipped = from === 0 ? controls.skips.get(key) ?? 0 : 0;
      // Two pauses in a row may be worded alike.
      const isAnew = kind === "pause" && play.last.printed.trim() !== "" && tried < 3;
      const choice = isAnew ? 0 : tried + skipped;
      guessed ||= kind === "unknown" || choice > 1;
      questions.push(question);
      await play.type(answers[choice % answers.length]);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.files = this.play.files();
    await this.play[Symbol.asyncDispose]();
  }
}
