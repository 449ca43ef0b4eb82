import { isQuit } from "../../../lib/core/dialogue.ts";
import type { Host } from "../../../lib/core/host.ts";
import { lowerAscii, parseWhole } from "../../../lib/core/text.ts";
import { ITEMS } from "../rules/items.ts";

export const QUIT = 0;

const MENU = `${ITEMS.map((name, index) => `${index + 1}:${name}`).join(", ")} or ${QUIT}:Quit? `;
const TYPED_NAMES: readonly string[] = ITEMS.map(lowerAscii);

function parsePick(line: string): number | undefined {
  const number = parseWhole(line);
  if (number !== undefined) return number <= ITEMS.length ? number : undefined;
  const word = lowerAscii(line);
  if (isQuit(word)) return QUIT;
  return TYPED_NAMES.includes(word) ? TYPED_NAMES.indexOf(word) + 1 : undefined;
}

/** Prints the menu until the player picks. Returns the item, 1 to 5, or 0 to quit. */
export async function humanPick(host: Host): Promise<number> {
  while (true) {
    const line = await host.ask(MENU);
    if (line === null) return QUIT;
    const pick = parsePick(line);
    if (pick !== undefined) return pick;
    if (line !== "") host.write(`Enter a number from 0 to ${ITEMS.length}, or an item's name.\n`);
  }
}
