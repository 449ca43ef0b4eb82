// Finds out by experiment what to type for a bomb, and where it lands.

import type { Position } from "../../../games/bomber/rules/area.ts";
import { type Board, isNumber } from "../reading/board.ts";
import { commonest } from "../reading/marks.ts";
import type { Campaign } from "./series.ts";
import { Game } from "./game.ts";
import { ALL_AXES, type Axes, type Manners, seenBy } from "./controls.ts";
import { isInRange, positionOf, square } from "./tiles.ts";

const MOVES = [["{x} {y}"], ["{x},{y}"], ["{x}", "{y}"], ["{x}, {y}"], ["({x}, {y})"]];
const MOST_DETOURS = 5;

/** A position that tells all axes apart, and wherever it lands risks few rare tiles and no life. */
function probeOn(board: Board): Position {
  const usual = commonest(board.tiles.filter((tile) => !isInRange(tile)));
  const risk = (at: Position): number => {
    const landings = ALL_AXES.map((axes) => seenBy(at, axes, board));
    const isInside = landings.every((landing) => square(landing, 1, board).length === 9);
    const isTelling = new Set(landings.map(({ row, col }) => `${row} ${col}`)).size ===
        landings.length && Math.abs(at.row - at.col) > 2;
    if (!isInside || !isTelling) return Infinity;
    return landings.reduce((sum, landing) => {
      const tiles = square(landing, 1, board).map((index) => board.tiles[index]);
      const haul = tiles.filter(isInRange).reduce((sum, tile) => sum + Number(tile), 0);
      const rare = tiles.filter((tile) => !isInRange(tile) && tile !== usual);
      return sum + rare.length + (haul < 1 ? 1 : 0) + (rare.includes("*") ? 9 : 0);
    }, 0);
  };
  const positions = board.tiles.map((_, index) => positionOf(index, board));
  const risks = positions.map(risk);
  return positions[risks.indexOf(Math.min(...risks))];
}

interface Landing {
  readonly manners: Manners;
  /** For each of the axes, the share of tiles that its square and the blast have in common. */
  readonly fits: readonly number[];
  readonly isOver: boolean;
}

async function probe(campaign: Campaign, move: readonly string[]): Promise<Landing | Game> {
  await using game = await campaign.try({}, { move, axes: ALL_AXES[0] });
  if (!game.isOn) return game;
  const board = game.board!;
  const { at, showings, questions, outcome } = await game.bomb(probeOn(board));
  const marks = showings.findLast((marks) => {
    const cover = commonest(marks)!;
    const covered = marks.filter((mark) => mark === cover).length;
    return !isNumber(cover) && covered > marks.length * 0.6 && covered < marks.length;
  });
  if (!marks) return game;
  const cover = commonest(marks);
  const blast = marks.flatMap((mark, index) => mark === cover ? [] : [index]);
  const fit = (axes: Axes): number => {
    const expected = new Set(square(seenBy(at, axes, board), 1, board));
    return expected.intersection(new Set(blast)).size / expected.union(new Set(blast)).size;
  };
  const between = new Set(outcome === "on" ? questions.map(({ key }) => key) : []);
  const manners = { ...game.manners, cover, between };
  return { manners, fits: ALL_AXES.map(fit), isOver: outcome !== "on" };
}

/** The axes that fit best, over three probes unless the first is exact. */
async function aim(campaign: Campaign, first: Landing): Promise<{ manners: Manners; fit: number }> {
  const landings = [first];
  for (let tries = 0; tries < 2 && (first.isOver || !first.fits.includes(1)); tries++) {
    const landing = await probe(campaign, first.manners.move);
    if ("fits" in landing) landings.push(landing);
  }
  const fits = ALL_AXES.map((_, index) => Math.min(...landings.map(({ fits }) => fits[index])));
  const sums = ALL_AXES.map((_, index) => landings.reduce((sum, l) => sum + l.fits[index], 0));
  const best = sums.indexOf(Math.max(...sums));
  const { manners } = landings.find(({ isOver }) => !isOver) ?? first;
  return { manners: { ...manners, axes: ALL_AXES[best] }, fit: fits[best] };
}

/** The prompt often shows the form that it wants, so that form is tried first. */
function movesFor({ prompt }: Game): string[][] {
  const text = prompt?.text ?? "";
  const asksOne = /\b(x|row)\b/i.test(text) !== /\b(y|col\w*)\b/i.test(text);
  const likely = MOVES[asksOne ? 2 : /\w,\w/.test(text) ? 1 : 0];
  return [...new Set([likely, ...MOVES])];
}

/** The form of a move that lands best at the prompt that a game has reached. */
async function findForm(campaign: Campaign, game: Game): Promise<Manners | Game> {
  const found: { manners: Manners; fit: number }[] = [];
  let stuck: Game | undefined;
  for (const move of campaign.adapter.move ? [campaign.adapter.move] : movesFor(game)) {
    let landing = await probe(campaign, move);
    // A board came back, so the move may be right and have met the exit, a pack or a new life.
    for (
      let tries = 0;
      tries < 2 && landing instanceof Game && landing.turns[0]?.showings.length;
      tries++
    ) {
      landing = await probe(campaign, move);
    }
    if ("fits" in landing) found.push(await aim(campaign, landing));
    else stuck ??= landing;
    if (found.some(({ fit }) => fit === 1) || stuck?.play.last.stop.kind === "timeout") break;
  }
  const [best] = found.sort((a, b) => b.fit - a.fit);
  return best?.fit > 0 ? best.manners : stuck ?? game;
}

/** Settles how a bomb is dropped. If none can be, it returns the game that shows why. */
export async function findMove(campaign: Campaign, opened: Game): Promise<Game | undefined> {
  let stuck: Game | undefined;
  for (let game = opened, detours = 0; game.asking && detours < MOST_DETOURS; detours++) {
    const { prompt, asking, manners: { positions } } = game;
    if (prompt) {
      const found = await findForm(campaign, game);
      if (!(found instanceof Game)) {
        campaign.manners = found;
        return undefined;
      }
      stuck ??= found;
      if (prompt.kind === "position") break;
    } else if (positions.has(asking.key)) break;
    // What was taken for the prompt is not, or what was taken for a menu may be.
    campaign.manners = {
      ...campaign.manners,
      positions: new Map([...positions, [(prompt ?? asking).key, !prompt]]),
    };
    await using next = await campaign.try();
    game = next;
  }
  return stuck ?? opened;
}
