import type { Extent } from "../../../games/bomber/rules/area.ts";
import type { Play } from "../../../lib/judge/referee/play.ts";
import { answersTo } from "../../../lib/judge/referee/prompts/answers.ts";
import { experiment, playFrom } from "../../../lib/judge/referee/prompts/experiment.ts";
import type { Launcher } from "../../../lib/judge/referee/referee.ts";
import type { BomberAdapter } from "../adapter.ts";
import { type Prompt, readPrompt } from "../reading/prompt.ts";
import { ALL_AXES, type Answers, type BomberControls } from "./controls.ts";
import { type BomberSetup, PlayedGame } from "./game.ts";
import { BombPlanner } from "./planner.ts";
import { learnSymbols, type TileSymbols } from "./tiles.ts";

/** Large enough to offer every case, and small enough for any program's arrays. */
const USUAL_SIDES = { rows: 14, cols: 14 };
export const USUAL_NAME = "zoe";
/** The command line that the assignment gives. */
export const EXAMPLE = { name: "bomberman", sides: { rows: 100, cols: 200 } };

/** All the games with one program. Each has the next pin, so every run plays the same games. */
export class GameSeries {
  readonly games: PlayedGame[] = [];
  controls: BomberControls;
  sides: Extent = USUAL_SIDES;
  #pins = 0;

  constructor(readonly launcher: Launcher, readonly adapter: BomberAdapter) {
    this.controls = {
      adapter,
      arguments: [],
      opening: new Map(),
      positions: new Map(),
      move: [],
      axes: ALL_AXES[0],
    };
  }

  get symbols(): TileSymbols {
    return learnSymbols(this.games, this.adapter);
  }

  planner(game: PlayedGame, bombsUncovered = false): BombPlanner {
    return new BombPlanner(game, this.symbols, bombsUncovered);
  }

  /** Records whether a question takes a position, for the games to come. */
  learnQuestion({ key }: Prompt, takesPosition: boolean): void {
    const positions = new Map(this.controls.positions).set(key, takesPosition);
    this.controls = { ...this.controls, positions };
  }

  /** Tries answers from a point in a game, short of its next bomb, until some reach a goal. */
  async findAnswers(
    { play: { setup, inputs }, setup: { name, scores } }: PlayedGame,
    length: number,
    isReached: (play: Play) => boolean,
  ): Promise<Answers | undefined> {
    const from = await playFrom(this.launcher, { setup, inputs: inputs.slice(0, length) });
    const { found } = await experiment(this.launcher, from, {
      answers({ screen }) {
        const prompt = readPrompt(screen);
        const most = prompt.kind === "pause" ? 1 : prompt.kind === "unknown" ? 20 : 6;
        return answersTo(prompt, { intent: "play", name, scores }).slice(0, most);
      },
      standing: (play) =>
        isReached(play) ? "reached" : readPrompt(play.screen).isPosition ? "lost" : "open",
    });
    if (!found) return undefined;
    const answers = new Map<string, string[]>();
    for (let step = length; step < found.inputs.length; step++) {
      const screen = found.steps.slice(0, step + 1).findLast(({ printed }) => printed.trim());
      const { key, kind } = readPrompt(screen?.printed ?? "");
      const answer = found.inputs[step]!;
      // The name and the amount change from game to game.
      const isFixed = answer !== name && (answer !== `${scores}` || kind === "menu");
      if (isFixed) answers.getOrInsert(key, []).push(answer);
    }
    return answers;
  }

  /** A game that is no evidence, because what is typed in it may mean nothing to the program. */
  openTrial(
    setup: Partial<BomberSetup> = {},
    controls: Partial<BomberControls> = {},
  ): Promise<PlayedGame> {
    return PlayedGame.open(this.launcher, { ...this.controls, ...controls }, {
      pin: ++this.#pins,
      sides: this.sides,
      name: USUAL_NAME,
      ...setup,
    });
  }

  /** A trial that is closed again before its first bomb. */
  async preview(
    setup: Partial<BomberSetup> = {},
    controls: Partial<BomberControls> = {},
  ): Promise<PlayedGame> {
    await using game = await this.openTrial(setup, controls);
    return game;
  }

  /** A game whose board and bombs are judged. */
  async openJudged(setup: Partial<BomberSetup> = {}): Promise<PlayedGame> {
    const game = await this.openTrial(setup);
    this.games.push(game);
    return game;
  }
}
