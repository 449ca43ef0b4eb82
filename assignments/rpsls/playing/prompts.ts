import { abnormalEnd, type Play } from "../../../lib/judge/referee/play.ts";
import { answersTo } from "../../../lib/judge/referee/prompts/answers.ts";
import { Route } from "../../../lib/judge/referee/prompts/experiment.ts";
import { readQuestion } from "../../../lib/judge/referee/prompts/question.ts";
import type { Launcher } from "../../../lib/judge/referee/referee.ts";
import type { Input } from "../../../lib/report/result.ts";
import { hasCounts } from "../reading/closing.ts";
import { menuKeys } from "../reading/menu.ts";
import { answersToPlay, isPause, isQuestion, promptSignature } from "../reading/questions.ts";
import { PLAYER_NAME } from "../reading/vocabulary.ts";
import { tryKeys } from "./key_trial.ts";
import { type GameStart, linesNotInOpening } from "./start.ts";

/** After so many wordings of the request for a pick, whatever is no question is taken for one. */
const MOST_PICK_PROMPTS = 8;

/** Knows when a program wants a pick, and the ways from any other prompt to a pick or to the end. */
export class Prompts {
  readonly toPick: Route;
  readonly toEnd: Route;
  readonly #pickPrompts: Set<string>;
  /** What was answered before the first round. A program may use one prompt for all its menus. */
  readonly #openingAnswers: Map<string, Input>;
  readonly #keyTrials = new Map<string, Promise<boolean>>();

  constructor(private readonly launcher: Launcher, private readonly start: GameStart) {
    const { opening, lexer, keys } = start;
    const signature = (screen: string): string => promptSignature(screen, lexer);
    const keyOf = (screen: string): string =>
      [signature(screen), ...readQuestion(screen).offers.map(({ key }) => key)].join();
    this.#pickPrompts = new Set([signature(opening.screen)]);
    this.#openingAnswers = new Map(
      opening.inputs.map((answer, index) => [signature(opening.steps[index].printed), answer]),
    );
    this.toPick = new Route(launcher, {
      answers: ({ screen }) => {
        const earlier = this.#openingAnswers.get(signature(screen));
        return [...new Set([...earlier ? [earlier] : [], ...answersToPlay(screen, lexer)])];
      },
      standing: async (play) => await this.wantsPick(play) ? "reached" : "open",
    }, keyOf);
    this.toEnd = new Route(launcher, {
      answers({ screen, inputs }) {
        const question = readQuestion(screen);
        const intent = keys.includes(inputs.at(-1)!) ? "leave" : "quit";
        const scores = question.kind === "unknown" ? undefined : 1;
        return answersTo(question, { intent, name: PLAYER_NAME, scores });
      },
      standing: (play) => {
        if (play.isWaiting) return this.isAtPick(play) ? "lost" : "open";
        if (abnormalEnd(play.last)) return "lost";
        const closing = linesNotInOpening(play.printed(-2), start).join("\n");
        return hasCounts(closing) ? "reached" : "second-best";
      },
    }, keyOf);
  }

  /** Whether a game is plainly asking for a pick. */
  isAtPick({ screen, isWaiting }: Play): boolean {
    if (!isWaiting) return false;
    const { lexer, keys } = this.start;
    const signature = promptSignature(screen, lexer);
    const isOpening = this.#openingAnswers.has(signature);
    const hasMenu = (): boolean =>
      menuKeys(readQuestion(screen).screen, lexer).some((found) => found.join() === keys.join());
    const isOtherMenu = (): boolean => {
      const { kind, offers } = readQuestion(screen);
      return (kind === "menu" || kind === "yes-no") && offers.length < keys.length;
    };
    if (this.#pickPrompts.has(signature)) {
      return isOpening ? hasMenu() : new Set(lexer.items(screen)).size === 5 || !isOtherMenu();
    }
    return !isOpening && !isQuestion(screen, lexer) && !isPause(screen) &&
      (this.#pickPrompts.size > MOST_PICK_PROMPTS || hasMenu());
  }

  /** The same, but where the words leave it open, the keys are tried in other games. */
  async wantsPick(play: Play): Promise<boolean> {
    if (!play.isWaiting || this.isAtPick(play)) return play.isWaiting;
    const { start, launcher } = this;
    const { lexer, source, opening } = start;
    const { screen } = play;
    const signature = promptSignature(screen, lexer);
    if (this.#openingAnswers.has(signature) || isPause(screen)) return false;
    return await this.#keyTrials.getOrInsertComputed(signature, async () => {
      if (readQuestion(screen).kind === "yes-no") return false;
      const isGuess = source !== "menu" || isQuestion(screen, lexer);
      const trial = await tryKeys(launcher, play, start, isGuess, opening.inputs.length);
      if (trial.isAccepted) this.#pickPrompts.add(signature);
      return trial.isAccepted;
    });
  }
}
