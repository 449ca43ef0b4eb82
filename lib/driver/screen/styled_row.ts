// A row of the screen as text that shows its styles: `Status: «bold green»OK«/»`.

import type xterm from "npm:@xterm/headless@6.0.0";

const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

function colourName(colour: number, isRgb: boolean): string {
  if (isRgb) return `#${colour.toString(16).padStart(6, "0")}`;
  if (colour >= 2 * COLOURS.length) return `colour-${colour}`;
  return (colour >= COLOURS.length ? "bright-" : "") + COLOURS[colour % COLOURS.length];
}

interface Cell {
  readonly text: string;
  readonly style: string;
  /** The part of its style that a space would show. */
  readonly backdrop: string;
}

function cellOf(cell: xterm.IBufferCell): Cell {
  const text = cell.getChars() || " ";
  if (cell.isAttributeDefault()) return { text, style: "", backdrop: "" };
  const background = cell.isBgDefault()
    ? ""
    : `on-${colourName(cell.getBgColor(), cell.isBgRGB())}`;
  const style = [
    cell.isBold() && "bold",
    cell.isDim() && "dim",
    cell.isItalic() && "italic",
    cell.isUnderline() && "underline",
    cell.isStrikethrough() && "strike",
    cell.isInvisible() && "invisible",
    cell.isInverse() && "reverse",
    !cell.isFgDefault() && colourName(cell.getFgColor(), cell.isFgRGB()),
    background,
  ].filter(Boolean).join(" ");
  const showsOnSpace = cell.isInverse() || cell.isUnderline() || cell.isStrikethrough();
  return { text, style, backdrop: showsOnSpace ? style : background };
}

/** Two rows that look the same get the same text, whatever unseen colours their spaces have. */
export function styledRow(line: xterm.IBufferLine): string {
  const cells = Array.from({ length: line.length }, (_, x) => line.getCell(x)!)
    .filter((cell) => cell.getWidth() > 0).map(cellOf);
  let row = "";
  let open = { style: "", backdrop: "" };
  for (const [x, cell] of cells.entries()) {
    let next: typeof open = cell;
    if (cell.text === " ") {
      const joinsWords = cell.backdrop === open.backdrop && (cell.backdrop !== "" ||
        cells.find(({ text }, at) => at > x && text !== " ")?.style === open.style);
      next = joinsWords ? open : { style: cell.backdrop, backdrop: cell.backdrop };
    }
    if (next.style !== open.style) row += `«${next.style || "/"}»`;
    row += cell.text.replace("«", "««");
    open = next;
  }
  return open.style ? `${row}«/»` : row.replace(/(?<! ) +$/, "");
}
