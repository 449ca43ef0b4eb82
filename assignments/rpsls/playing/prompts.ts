import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import { signatureOf } from "../reading/glance.ts";
import { menuKeys } from "../reading/menu.ts";
import { isQuestion, onwardAnswers, wantsEnter } from "../reading/questions.ts";
import { linesOf } from "../reading/tokens.ts";
import type { Entrance } from "./start.ts";
import { explore, screenOf, tryKeys } from "./key_trial.ts";

/** What a prompt wants: a pick, an answer that leads on to one, or nothing that does. */
export type Route = "pick" | { readonly answer: string } | "end";

const DEEPEST = 3;
const MOST_LEARNT = 8;
/** A menu of one item a line, a way to quit and the prompt. */
const MENU_LINES = 9;

/** Learns what each prompt after a round wants, by trying answers in other games. */
export class Routes {
  readonly #known = new Map<string, Promise<Route>>();
  readonly #pickPrompts: Set<string>;
  /** The prompts before the first round. A program may use one prompt for all its menus. */
  readonly #openingPrompts = new Set<string>();

  constructor(private readonly table: Launcher, private readonly entrance: Entrance) {
    const { opening, lexer } = entrance;
    this.#pickPrompts = new Set([signatureOf(screenOf(opening), lexer)]);
    opening.inputs.forEach((answer, index) => {
      const signature = signatureOf(opening.steps[index].printed, lexer);
      this.#openingPrompts.add(signature);
      this.#known.set(signature, Promise.resolve({ answer: answer! }));
    });
  }

  /** Whether a game is plainly asking for a pick. */
  isAtPick(play: Play): boolean {
    const { lexer, keys } = this.entrance;
    const screen = screenOf(play);
    const signature = signatureOf(screen, lexer);
    const end = linesOf(screen).slice(-MENU_LINES).join("\n");
    const hasMenu = (): boolean =>
      menuKeys(end, lexer).some((found) => found.join() === keys.join());
    if (!play.isWaiting) return false;
    if (this.#pickPrompts.has(signature)) return !this.#openingPrompts.has(signature) || hasMenu();
    return !this.#known.has(signature) && !isQuestion(screen, lexer) && !wantsEnter(screen) &&
      hasMenu();
  }

  from(play: Play, depth: number = 0): Promise<Route> {
    if (!play.isWaiting) return Promise.resolve("end");
    if (this.isAtPick(play)) return Promise.resolve("pick");
    const { lexer } = this.entrance;
    const screen = screenOf(play);
    const signature = signatureOf(screen, lexer);
    // With no prompt at all, each verdict looks like a new one.
    if (
      !this.#known.has(signature) && this.#known.size >= MOST_LEARNT && !isQuestion(screen, lexer)
    ) {
      return Promise.resolve("pick");
    }
    if (depth > 0) return this.#learn(play, depth);
    if (!this.#known.has(signature)) this.#known.set(signature, this.#learn(play, 0));
    return this.#known.get(signature)!;
  }

  async #learn(play: Play, depth: number): Promise<Route> {
    const { lexer, keys, source, opening } = this.entrance;
    const screen = screenOf(play);
    const here = { pin: play.setup.pin, inputs: [...play.inputs], opening: opening.inputs.length };
    const mayBePick = !isQuestion(screen, lexer) && !wantsEnter(screen);
    const takesPicks = async (): Promise<boolean> => {
      const { isAccepted } = await tryKeys(this.table, here, keys, lexer, source !== "menu");
      if (isAccepted) this.#pickPrompts.add(signatureOf(screen, lexer));
      return isAccepted;
    };
    if (mayBePick && await takesPicks()) return "pick";
    if (depth === DEEPEST) return "end";

    const others = new Map<string, readonly [string, Play]>();
    const answers = onwardAnswers(screen, lexer);
    let route: Route = "end";
    for (const answer of answers) {
      const next = await explore(this.table, here, answer);
      if (this.isAtPick(next)) return { answer };
      // A crash on a plain "yes" is for the games to find and report.
      if (answer === answers[0] && !mayBePick && abnormalEnd(next.last)) route = { answer };
      if (next.last.stop.kind === "timeout") break;
      const signature = signatureOf(screenOf(next), lexer);
      if (next.isWaiting && signature !== signatureOf(screen, lexer) && !others.has(signature)) {
        others.set(signature, [answer, next]);
      }
    }
    if (!mayBePick && await takesPicks()) return "pick";
    for (const [answer, next] of [...others.values()].slice(0, 2)) {
      if (await this.from(next, depth + 1) !== "end") return { answer };
    }
    return route;
  }
}
