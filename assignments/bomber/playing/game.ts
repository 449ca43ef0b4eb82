// One game of the program: it gets past every question, and records what each bomb brought.

import type { Files, GameSetup } from "../../../lib/referee/program.ts";
import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import type { Extent, Position } from "../../../games/bomber/rules/area.ts";
import { fill } from "../adapter.ts";
import { type Board, isAnother, linesOf, readBoards } from "../reading/board.ts";
import { readMarks } from "../reading/marks.ts";
import { type Question, readQuestion } from "../reading/question.ts";
import { answersTo, type Purpose } from "./answers.ts";
import { type Coordinates, coordinatesOf, type Manners } from "./controls.ts";
import type { Reply, Turn } from "./reply.ts";

export interface Deal extends Omit<GameSetup, "args"> {
  /** The two sides, in the order in which they are given. */
  readonly sides: Extent;
  readonly name: string;
  readonly scores?: number;
}

const MOST_QUESTIONS = 12;

export class Game implements AsyncDisposable {
  board?: Board;
  opening!: Reply;
  readonly turns: Turn[] = [];
  /** What the folder held when the game was put away. */
  files: Files = {};
  /** The question that asks for a position. */
  prompt?: Question;
  /** Its latest form, such as "Try again:". With no prompt, the question that might be one. */
  asking?: Question;
  /** What was asked before the board was shown. Asked again, it means that the game is over. */
  readonly #lobby = new Set<string>();

  private constructor(readonly play: Play, readonly deal: Deal, readonly manners: Manners) {}

  /** Starts a game, and plays up to its first bomb. */
  static async open(table: Launcher, manners: Manners, deal: Deal): Promise<Game> {
    const { name, sides: { rows, cols: columns } } = deal;
    const blanks = { name, rows, columns };
    const play = await table.open({ ...deal, args: fill(manners.arguments, blanks) });
    const game = new Game(play, deal, manners);
    for (const line of fill(manners.adapter.opening ?? [], blanks)) await play.type(line);
    game.opening = await game.#converse(0, "play");
    return game;
  }

  get last(): Reply {
    return this.turns[this.turns.length - 1] ?? this.opening;
  }

  /** Whether a bomb can be dropped now. */
  get isOn(): boolean {
    return this.board !== undefined && this.last.outcome === "on" && this.play.isWaiting;
  }

  linesFor(coordinates: Coordinates): string[] {
    return fill(this.manners.move, coordinates);
  }

  async bomb(at: Position, aim?: Purpose["aim"]): Promise<Turn> {
    const lines = this.linesFor(coordinatesOf(at, this.manners.axes, this.board!));
    const turn = { ...await this.say(lines, aim), at, typed: lines.join(" ") };
    this.turns.push(turn);
    return turn;
  }

  /** Types lines where a position is asked for. It stops early if that is asked for afresh. */
  async say(lines: readonly string[], aim: Purpose["aim"] = "play"): Promise<Reply> {
    const from = this.play.steps.length;
    for (const line of lines) {
      const { printed } = await this.play.type(line);
      if (/\n/.test(printed.trim()) && readQuestion(printed).key === this.prompt?.key) break;
    }
    return await this.#converse(from, aim);
  }

  #asksPosition({ kind, key }: Question, isRetry: boolean): boolean {
    const known = this.manners.positions.get(key);
    if (known !== undefined) return known;
    if (kind === "position" || key === this.prompt?.key) return true;
    return kind === "unknown" && (isRetry || (!this.prompt && this.board !== undefined));
  }

  async #converse(from: number, wish: Purpose["aim"]): Promise<Reply> {
    const { play, manners, deal: { name, scores } } = this;
    const questions: Question[] = [];
    let guessed = false;
    const reply = (outcome: Reply["outcome"], printed: string): Reply => {
      const showings = this.board ? readMarks(printed, this.board, manners.cover) : [];
      return { printed, length: play.inputs.length, outcome, questions, guessed, showings };
    };
    while (true) {
      const printed = play.steps.slice(from).map((step) => step.printed).join("\n");
      if (play.last.stop.kind === "flood") return reply("mishap", printed.slice(0, 20_000));
      const boards = readBoards(printed);
      // A small board before the real one is an example in the rules.
      if (from === 0) this.board = boards.sort((a, b) => b.tiles.length - a.tiles.length)[0];
      const another = from > 0 && boards.find((board) => isAnother(board, this.board!));
      if (another) return reply("dealt", linesOf(printed).slice(0, another.line).join("\n"));
      if (!play.isWaiting) return reply(abnormalEnd(play.last) ? "mishap" : "over", printed);

      const question = readQuestion(
        play.steps.findLast((step) => step.printed.trim())?.printed ?? "",
      );
      if (this.#asksPosition(question, wish === "retry" && questions.length === 0)) {
        this.prompt ??= question;
        this.asking = question;
        return reply("on", printed);
      }
      if (questions.length === MOST_QUESTIONS) return reply("astray", printed);
      const { key, kind } = question;
      if (!this.board) this.#lobby.add(key);
      else if (from === 0 && kind !== "pause" && kind !== "yes-no") this.asking ??= question;
      const isBack = from > 0 && this.#lobby.has(key) && manners.between?.has(key) === false;
      const answers = answersTo(question, { aim: isBack ? "leave" : wish, name, scores });
      const tried = questions.filter((earlier) => earlier.key === key).length;
      const skipped = from === 0 ? manners.skips.get(key) ?? 0 : 0;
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
