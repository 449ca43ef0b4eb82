import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import { menuKeys } from "../reading/menu.ts";
import {
  answersToContinue,
  isQuestion,
  promptSignature,
  wantsEnter,
} from "../reading/questions.ts";
import { nonEmptyLines } from "../reading/tokens.ts";
import { hasHung, playFrom, screenOf } from "./checkpoint.ts";
import { tryKeys } from "./key_trial.ts";
import type { GameStart } from "./start.ts";

/** What a prompt wants: a pick, an answer that leads on to one, or nothing that does. */
export type PromptAction = "pick" | { readonly answer: string } | "end";

const MOST_QUESTIONS_IN_A_ROW = 3;
const MOST_LEARNT = 8;
/** A menu of one item a line, a way to quit and the prompt. */
const MENU_LINES = 9;

/** Learns what each prompt after a round wants, by trying answers in other games. */
export class PromptActions {
  readonly #known = new Map<string, Promise<PromptAction>>();
  readonly #pickPrompts: Set<string>;
  /** The prompts before the first round. A program may use one prompt for all its menus. */
  readonly #openingPrompts = new Set<string>();

  constructor(private readonly launcher: Launcher, private readonly start: GameStart) {
    const { opening, lexer } = start;
    this.#pickPrompts = new Set([promptSignature(screenOf(opening), lexer)]);
    opening.inputs.forEach((answer, index) => {
      const signature = promptSignature(opening.steps[index].printed, lexer);
      this.#openingPrompts.add(signature);
      this.#known.set(signature, Promise.resolve({ answer: answer! }));
    });
  }

  /** Whether a game is plainly asking for a pick. */
  isAtPick(play: Play): boolean {
    const { lexer, keys } = this.start;
    const screen = screenOf(play);
    const signature = promptSignature(screen, lexer);
    const end = nonEmptyLines(screen).slice(-MENU_LINES).join("\n");
    const hasMenu = (): boolean =>
      menuKeys(end, lexer).some((found) => found.join() === keys.join());
    if (!play.isWaiting) return false;
    if (this.#pickPrompts.has(signature)) return !this.#openingPrompts.has(signature) || hasMenu();
    return !this.#known.has(signature) && !isQuestion(screen, lexer) && !wantsEnter(screen) &&
      hasMenu();
  }

  async actionAt(play: Play, depth: number = 0): Promise<PromptAction> {
    if (!play.isWaiting) return "end";
    if (this.isAtPick(play)) return "pick";
    const { lexer } = this.start;
    const screen = screenOf(play);
    const signature = promptSignature(screen, lexer);
    const isKnown = this.#known.has(signature);
    // A program with no prompt ends each round on its outcome, which would look new every time.
    if (!isKnown && this.#known.size >= MOST_LEARNT && !isQuestion(screen, lexer)) return "pick";
    if (depth > 0) return await this.#learn(play, depth);
    if (!isKnown) this.#known.set(signature, this.#learn(play, 0));
    return await this.#known.get(signature)!;
  }

  async #learn(play: Play, depth: number): Promise<PromptAction> {
    const { lexer, keys, source, opening } = this.start;
    const screen = screenOf(play);
    const here = { pin: play.setup.pin, inputs: [...play.inputs] };
    const mayBePick = !isQuestion(screen, lexer) && !wantsEnter(screen);
    const takesPicks = async (): Promise<boolean> => {
      const isGuess = source !== "menu";
      const { length } = opening.inputs;
      const { isAccepted } = await tryKeys(this.launcher, here, keys, lexer, isGuess, length);
      if (isAccepted) this.#pickPrompts.add(promptSignature(screen, lexer));
      return isAccepted;
    };
    if (mayBePick && await takesPicks()) return "pick";
    if (depth === MOST_QUESTIONS_IN_A_ROW) return "end";

    const others = new Map<string, readonly [string, Play]>();
    const answers = answersToContinue(screen, lexer);
    let action: PromptAction = "end";
    for (const answer of answers) {
      const next = await playFrom(this.launcher, here, answer);
      if (this.isAtPick(next)) return { answer };
      // If a plain "yes" crashes the program, keep it, so that the crash is reported.
      if (answer === answers[0] && !mayBePick && abnormalEnd(next.last)) action = { answer };
      if (hasHung(next)) break;
      const signature = promptSignature(screenOf(next), lexer);
      if (
        next.isWaiting && signature !== promptSignature(screen, lexer) && !others.has(signature)
      ) {
        others.set(signature, [answer, next]);
      }
    }
    if (!mayBePick && await takesPicks()) return "pick";
    for (const [answer, next] of [...others.values()].slice(0, 2)) {
      if (await this.actionAt(next, depth + 1) !== "end") return { answer };
    }
    return action;
  }
}
