// The README's picture: the real game, played on an emulated terminal whose cells become SVG.

import { main } from "../../games/bomber.ts";
import { onTerminal } from "./fake_terminal.ts";

const GAME = "alice 16 16 --mode hunt --screen --seed 12";
const KEYS = "jjjjllll jjjjjjlllll jjhhhhh";
const [WIDTH, HEIGHT, MARGIN] = [9, 19, 12];
const [PAPER, INK] = ["#14161b", "#d8dee9"];
const PALETTE: Record<number, string> = {
  1: "#f7768e",
  2: "#9ece6a",
  3: "#ffd866",
  5: "#ff79f2",
  6: "#7dcfff",
  8: "#414868",
  12: "#7aa2f7",
};

export async function drawPicture() {
  await using game = await onTerminal((host) => main(GAME.split(" "), host));
  await game.press(KEYS);
  const { cols, rows, buffer } = game.screen.term;
  const shapes = [];
  for (let row = 0; row < rows; row++) {
    const y = MARGIN + row * HEIGHT;
    for (let col = 0; col < cols; col++) {
      const cell = buffer.active.getLine(row)!.getCell(col)!;
      const x = MARGIN + col * WIDTH;
      const colours = [PALETTE[cell.getFgColor()] ?? INK, PALETTE[cell.getBgColor()] ?? PAPER];
      const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
      if (paper !== PAPER) {
        shapes.push(
          `<rect x="${x}" y="${y}" width="${WIDTH}" height="${HEIGHT}" fill="${paper}"/>`,
        );
      }
      if (cell.getChars().trim() === "") continue;
      const style = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ""}${
        cell.isDim() ? ' opacity=".6"' : ""
      }`;
      shapes.push(`<text x="${x}" y="${y + HEIGHT - 5}" ${style}>&#${cell.getCode()};</text>`);
    }
  }
  const size = `width="${cols * WIDTH + 2 * MARGIN}" height="${rows * HEIGHT + 2 * MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="monospace" font-size="15">`,
    `<rect ${size} rx="8" fill="${PAPER}"/>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}

if (import.meta.main) Deno.writeTextFileSync(Deno.args[0], await drawPicture());
