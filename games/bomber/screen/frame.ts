// One whole picture: the status, the board and its panel, the messages and the keys.

import type { Size } from "../../../lib/core/host.ts";
import { beside, flow, topAndBottom, wrap } from "../../../lib/tui/layout.ts";
import type { Paint } from "../../../lib/tui/style.ts";
import { formatPoints, formatPosition, ratioLines } from "../lines/messages.ts";
import { beyondLine, gridLines } from "./grid.ts";
import { clueItems, historyLines } from "./history.ts";
import { type BoardScene, symbolItems } from "./scene.ts";
import { fitViewport, type Viewport, widthOf } from "./viewport.ts";

/** With the gap before it. */
const PANEL_WIDTH = 36;
/** Lines kept for messages, so that the board does not jump as they come and go. */
const MESSAGE_LINES = 3;
const FEWEST_ROWS = 3;
/** The ruler above the board, and the line under it that says how far it goes on. */
const BOARD_EDGES = 2;

export interface Frame {
  readonly lines: string[];
  readonly viewport: Viewport;
}

function statusItems({ state, aim, headline, status = [] }: BoardScene): string[] {
  return [
    `Lives ${state.lives}`,
    `Score ${formatPoints(state.score)}`,
    ...headline ? [] : [`Bombs ${state.bombs}`],
    ...state.ending ? [] : [`Range ${state.range}`],
    ...state.mode.hasPacks ? [`Shields ${state.shields}`] : [],
    ...aim ? [`Aim ${formatPosition(aim)}`] : [],
    ...status,
  ];
}

function panelLines(scene: BoardScene, height: number, width: number, paint: Paint): string[] {
  const legend = flow(symbolItems(scene), "  ", width).map((line) => paint(line, "dim"));
  const below = scene.panel ?? legend;
  const history = historyLines(
    scene.turns,
    Math.max(FEWEST_ROWS, height - below.length - 2),
    paint,
  );
  const heading = scene.state.mode.givesClues ? "Clues, in tiles from the bomb" : "Bombs";
  const above = history.length > 0 ? [paint(heading, "bold"), ...history] : [];
  return above.length + below.length < height
    ? topAndBottom(above, below, height)
    : [...above, "", ...below].slice(0, height);
}

/** A line for each sentence if there are so many lines to spare, and else one paragraph. */
function messageLines({ messages }: BoardScene, width: number, spare: number): string[] {
  const sentences = messages.map((line) => /[.!?]$/.test(line) ? line : `${line}.`);
  const apart = sentences.flatMap((sentence) => wrap(sentence, width));
  return apart.length <= spare ? apart : wrap(sentences.join(" "), width);
}

/** Without keys, the picture is no taller than it needs to be. */
export function composeBoardFrame(scene: BoardScene, { columns, rows }: Size, paint: Paint): Frame {
  const { state, showsValues, focus } = scene;
  const pack = (items: readonly string[]): string[] => flow(items, "  ", columns);
  const dim = (line: string): string => paint(line, "dim");
  const bold = (items: readonly string[]): string[] =>
    flow(items, "   ", columns).map((line) => paint(line, "bold"));
  const status = scene.headline
    ? [...bold(scene.headline), ...flow(statusItems(scene), "   ", columns)]
    : bold(statusItems(scene));
  const keys = pack(scene.keys).map(dim);
  const fit = (lines: number): Viewport =>
    fitViewport(state.board, focus, {
      firstLine: status.length + 1,
      lines,
      columns,
      kept: PANEL_WIDTH,
    }, showsValues);

  const gridWidth = widthOf(fit(FEWEST_ROWS));
  const hasPanel = gridWidth + PANEL_WIDTH <= columns;
  const showsRatios = showsValues && scene.hasRatios;
  const facts = pack(showsRatios ? ratioLines(state) : hasPanel ? [] : clueItems(scene.turns));
  const room = rows - status.length - BOARD_EDGES - keys.length - FEWEST_ROWS;
  const spare = room + FEWEST_ROWS - state.board.rows - facts.length;
  const messages = messageLines(scene, columns, spare).slice(-Math.max(1, room - facts.length));
  const text = [...facts, ...messages].slice(-room);
  const textLines = Math.min(
    room,
    Math.max(text.length, showsRatios ? 0 : facts.length + MESSAGE_LINES),
  );
  const viewport = fit(FEWEST_ROWS + room - textLines);

  const grid = gridLines(scene, viewport, paint);
  const panel = hasPanel ? panelLines(scene, grid.length, columns - gridWidth - 3, paint) : [];
  const above = [
    ...status,
    ...beside(grid, gridWidth, panel),
    dim(beyondLine(scene, viewport)),
    ...text,
  ];
  if (keys.length === 0) return { lines: above, viewport };
  const legend = hasPanel ? [] : pack(symbolItems(scene)).map(dim);
  const hasRoom = above.length + legend.length + keys.length <= rows;
  return { lines: topAndBottom(above, [...hasRoom ? legend : [], ...keys], rows), viewport };
}
