// The README's picture: the real game, played on an emulated terminal whose cells become SVG.

import { main } from "../../games/bomber.ts";
import type { Emulator } from "./emulator.ts";
import { onTerminal } from "./fake_terminal.ts";

const GAME = "alice 16 16 --mode hunt --screen --seed 12";
const KEYS = "kkkhhh jjjjjjlllll jjhhhhh";
const [WIDTH, HEIGHT, MARGIN] = [9, 19, 12];
/** A terminal's own two colours, and the numbered ones that the games use. */
type Theme = { paper: string; ink: string } & Record<number, string>;
const DARK: Theme = {
  paper: "#14161b",
  ink: "#d8dee9",
  1: "#f7768e",
  2: "#9ece6a",
  3: "#ffd866",
  5: "#ff79f2",
  6: "#7dcfff",
  12: "#7aa2f7",
};

export function pictureOf({ term: { cols, rows, buffer } }: Emulator, theme = DARK) {
  const shapes = [];
  for (let row = 0; row < rows; row++) {
    const y = MARGIN + row * HEIGHT;
    for (let col = 0; col < cols; col++) {
      const cell = buffer.active.getLine(row)!.getCell(col)!;
      const x = MARGIN + col * WIDTH;
      const colours = [theme[cell.getFgColor()] ?? theme.ink, theme.paper];
      const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
      if (paper !== theme.paper) {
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
    `<rect ${size} rx="8" fill="${theme.paper}"/>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}

export async function drawPicture() {
  await using game = await onTerminal((host) => main(GAME.split(" "), host));
  await game.press(KEYS);
  return pictureOf(game.screen);
}

if (import.meta.main) Deno.writeTextFileSync(Deno.args[0], await drawPicture());
