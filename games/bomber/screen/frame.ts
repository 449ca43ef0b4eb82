// One whole picture: the status, the board, the news and the legend.

import type { Size } from "../../../lib/core/host.ts";
import type { Paint } from "../../../lib/tui/style.ts";
import { formatPoints, formatPosition } from "../lines/messages.ts";
import { gridLines, type Look } from "./grid.ts";
import { fitViewport, type Focus, type Viewport } from "./viewport.ts";

export const SMALLEST: Size = { columns: 40, rows: 16 };
/** Lines kept for news, so that the board does not jump as it comes and goes. */
const NEWS_LINES = 3;
const FEWEST_ROWS = 3;

export interface Scene extends Look {
  readonly focus: Focus;
  readonly news: readonly string[];
  readonly practice: boolean;
  /** Text that takes the place of the board until a key is pressed. */
  readonly page?: readonly string[];
}

export interface Frame {
  readonly lines: string[];
  /** Absent when no board is in view. */
  readonly viewport?: Viewport;
}

/** Lays items out in as few lines as the width allows, without breaking one. */
function flow(items: readonly string[], gap: string, width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const fits = lines.length > 0 && lines.at(-1)!.length + gap.length + item.length <= width;
    lines.push(fits ? lines.pop() + gap + item : item);
  }
  return lines;
}

function statusItems({ state, cursor }: Scene): string[] {
  return [
    `Lives ${state.lives}`,
    `Score ${formatPoints(state.score)}`,
    `Bombs ${state.bombs}`,
    `Range ${state.range}`,
    ...state.mode.hasPacks ? [`Shields ${state.shields}`] : [],
    ...cursor ? [`Aim ${formatPosition(cursor)}`] : [],
  ];
}

function symbolItems({ state, showsValues }: Scene): string[] {
  if (state.mode.givesClues) {
    return [
      "? maybe the exit",
      ". not it",
      "$ range",
      "B bomb",
      "L life",
      "S shield",
      "R radar",
      "T trap",
    ];
  }
  const tiles = showsValues ? [". already bombed"] : ["X covered", "+ gain", "- loss"];
  return [...tiles, "$ doubles range", "* exit", ": next blast"];
}

function keyItems({ state, practice }: Scene): string[] {
  return [
    "arrows/hjkl aim",
    "Enter/click bomb",
    "HJKL page",
    ...state.mode.showsValues ? ["v values"] : [],
    ...practice ? ["? hint", "u undo"] : [],
    "t top",
    "q quit",
  ];
}

export function composeFrame(scene: Scene, { columns, rows }: Size, paint: Paint): Frame {
  const wrap = (text: string): string[] => flow(text.split(" "), " ", columns);
  if (columns < SMALLEST.columns || rows < SMALLEST.rows) {
    return {
      lines: wrap(
        `Window too small. Enlarge it to ${SMALLEST.columns}x${SMALLEST.rows}, or press q to quit.`,
      ),
    };
  }

  const status = flow(statusItems(scene), "   ", columns).map((line) => paint(line, "bold"));
  if (scene.page) {
    return {
      lines: [
        ...status,
        "",
        ...scene.page.slice(0, rows - status.length - 3),
        "",
        "Press space to go on.",
      ],
    };
  }
  const legend = scene.cursor
    ? [symbolItems(scene), keyItems(scene)].flatMap((items) => flow(items, "  ", columns))
    : [];
  const room = rows - status.length - 1 - legend.length;
  // The clue comes last, so it is the start of the news that gives way in a small window.
  const news = wrap(scene.news.map((line) => /[.!]$/.test(line) ? line : `${line}.`).join(" "))
    .slice(FEWEST_ROWS - room);
  const lines = Math.max(FEWEST_ROWS, room - Math.max(NEWS_LINES, news.length));
  const viewport = fitViewport(scene.state.board, scene.focus, {
    firstLine: status.length + 1,
    lines,
    columns,
  }, scene.showsValues);

  const above = [...status, ...gridLines(scene, viewport, paint)];
  const spare = rows - above.length - news.length - legend.length;
  const gap = spare > 0 ? [""] : [];
  const filler = scene.cursor ? Array(spare - gap.length).fill("") : [];
  return {
    lines: [...above, ...gap, ...news, ...filler, ...legend.map((line) => paint(line, "dim"))],
    viewport,
  };
}
