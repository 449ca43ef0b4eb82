// Finds out by experiment what to type for a bomb, and where it lands.

import type { Position } from "../../../games/bomber/rules/area.ts";
import { isNumber, isValidValue, type ValueBoard } from "../reading/board.ts";
import { mostCommon } from "../reading/marks.ts";
import { moveShownIn } from "../reading/prompt.ts";
import { ALL_AXES, type Axes, type BomberControls, tileUnderAxes } from "./controls.ts";
import { PlayedGame } from "./game.ts";
import type { GameSeries } from "./series.ts";
import { positionOf, tilesInRange } from "./tiles.ts";

const MOVES = [["{x} {y}"], ["{x},{y}"], ["{x}", "{y}"], ["{x}, {y}"], ["({x}, {y})"]];
const MOST_RETRIES = 5;

/** A position that tells all axes apart, and is safe from the exit and a lost life under each. */
function probeOn(board: ValueBoard): Position {
  const usual = mostCommon(board.odd);
  const risk = (at: Position): number => {
    const targets = ALL_AXES.map((axes) => tileUnderAxes(at, axes, board));
    const isInside = targets.every((target) => tilesInRange(target, 1, board).length === 9);
    const tellsAxesApart = new Set(targets.map(({ row, col }) => `${row} ${col}`)).size ===
        targets.length && Math.abs(at.row - at.col) > 2;
    if (!isInside || !tellsAxesApart) return Infinity;
    return targets.reduce((sum, target) => {
      const tiles = tilesInRange(target, 1, board).map((index) => board.tiles[index]);
      const worth = tiles.filter(isValidValue).reduce((sum, tile) => sum + Number(tile), 0);
      const rare = tiles.filter((tile) => !isValidValue(tile) && tile !== usual);
      return sum + rare.length + (worth < 1 ? 1 : 0) + (rare.includes("*") ? 9 : 0);
    }, 0);
  };
  const positions = board.tiles.map((_, index) => positionOf(index, board));
  const risks = positions.map(risk);
  return positions[risks.indexOf(Math.min(...risks))];
}

interface ProbeResult {
  readonly controls: BomberControls;
  /** For each of the axes, the share of tiles that its square and the blast have in common. */
  readonly fits: readonly number[];
  readonly isOver: boolean;
}

async function probe(
  series: GameSeries,
  move: readonly string[],
): Promise<ProbeResult | PlayedGame> {
  await using game = await series.openTrial({}, { move, axes: ALL_AXES[0] });
  if (!game.isPlaying) return game;
  const board = game.board!;
  const { at, shownMarks, questions, outcome } = await game.bomb(probeOn(board));
  const marks = shownMarks.findLast((marks) => {
    const cover = mostCommon(marks)!;
    const covered = marks.filter((mark) => mark === cover).length;
    return !isNumber(cover) && covered > marks.length * 0.6 && covered < marks.length;
  });
  if (!marks) return game;
  const cover = mostCommon(marks);
  const blast = marks.flatMap((mark, index) => mark === cover ? [] : [index]);
  const fit = (axes: Axes): number => {
    const expected = new Set(tilesInRange(tileUnderAxes(at, axes, board), 1, board));
    return expected.intersection(new Set(blast)).size / expected.union(new Set(blast)).size;
  };
  const between = new Set(outcome === "playing" ? questions.map(({ key }) => key) : []);
  const controls = { ...game.controls, cover, between };
  return { controls, fits: ALL_AXES.map(fit), isOver: outcome !== "playing" };
}

/** The axes that fit best, over three probes unless the first is exact. */
async function findAxes(
  series: GameSeries,
  first: ProbeResult,
): Promise<{ controls: BomberControls; fit: number }> {
  const results = [first];
  for (let tries = 0; tries < 2 && (first.isOver || !first.fits.includes(1)); tries++) {
    const result = await probe(series, first.controls.move);
    if ("fits" in result) results.push(result);
  }
  const fits = ALL_AXES.map((_, index) => Math.min(...results.map(({ fits }) => fits[index])));
  const sums = ALL_AXES.map((_, index) => results.reduce((sum, { fits }) => sum + fits[index], 0));
  const best = sums.indexOf(Math.max(...sums));
  const { controls } = results.find(({ isOver }) => !isOver) ?? first;
  return { controls: { ...controls, axes: ALL_AXES[best] }, fit: fits[best] };
}

/** The prompt often shows the form that it wants, so that form is tried first. */
function movesFor({ prompt, prose }: PlayedGame): string[][] {
  const text = prompt?.text ?? "";
  const asksOne = /\b(x|row)\b/i.test(text) !== /\b(y|col\w*)\b/i.test(text);
  const likely = MOVES[asksOne ? 2 : /\w,\w/.test(text) ? 1 : 0];
  const shown = moveShownIn(prose);
  return [...new Set([likely, ...MOVES]), ...shown ? [[shown]] : []];
}

/** The form of a move that lands best at the prompt that a game has reached. */
async function findForm(
  series: GameSeries,
  game: PlayedGame,
): Promise<BomberControls | PlayedGame> {
  const found: { controls: BomberControls; fit: number }[] = [];
  let stuck: PlayedGame | undefined;
  for (const move of series.adapter.move ? [series.adapter.move] : movesFor(game)) {
    let result = await probe(series, move);
    // A board came back, so the move may be right and have met the exit, a pack or a new life.
    for (let tries = 0; tries < 2; tries++) {
      if (!(result instanceof PlayedGame && result.turns[0]?.shownMarks.length)) break;
      result = await probe(series, move);
    }
    if ("fits" in result) found.push(await findAxes(series, result));
    else stuck ??= result;
    if (found.some(({ fit }) => fit === 1) || stuck?.play.hasHung) break;
  }
  const [best] = found.sort((a, b) => b.fit - a.fit);
  return best?.fit > 0 ? best.controls : stuck ?? game;
}

/** Finds how a bomb is dropped. If none can be, it returns the game that shows why. */
export async function findMove(
  series: GameSeries,
  opened: PlayedGame,
): Promise<PlayedGame | undefined> {
  let stuck: PlayedGame | undefined;
  for (let game = opened, retries = 0; game.asking && retries < MOST_RETRIES; retries++) {
    const { prompt, asking, controls: { positions } } = game;
    if (prompt) {
      const found = await findForm(series, game);
      if (!(found instanceof PlayedGame)) {
        series.controls = found;
        return undefined;
      }
      stuck ??= found;
      if (prompt.isPosition) break;
    } else if (positions.has(asking.key)) break;
    // What was taken for the prompt is not, or what was taken for a menu may be.
    series.learnQuestion(prompt ?? asking, !prompt);
    game = await series.preview();
  }
  return stuck ?? opened;
}
