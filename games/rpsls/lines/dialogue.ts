// The classic dialogue: a menu, a pick and a result for each round.

import { isQuit } from "../../../lib/core/dialogue.ts";
import type { Host } from "../../../lib/core/host.ts";
import { lowerAscii, parseWhole } from "../../../lib/core/text.ts";
import { itemName, ITEMS, type Outcome, type Round, ruleSentences } from "../rules/items.ts";
import type { Tally } from "../rules/tally.ts";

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
export async function askForPick(host: Host): Promise<number> {
  while (true) {
    const line = await host.ask(MENU);
    if (line === null) return QUIT;
    const pick = parsePick(line);
    if (pick !== undefined) return pick;
    if (line !== "") host.write(`Enter a number from 0 to ${ITEMS.length}, or an item's name.\n`);
  }
}

const WELCOME = "Welcome to the Rock-Paper-Scissors-Lizard-Spock Game!";
const INSTRUCTIONS =
  "Type an item's number or name and press Enter. The same item on both sides is a tie.";

const WORDS = {
  [1]: { verdict: "Win", streak: "winning" },
  [0]: { verdict: "Tie", streak: "tieing" },
  [-1]: { verdict: "Lose", streak: "losing" },
} as const;

export function roundLine({ human, computer }: Round, outcome: Outcome): string {
  const picks = `Human: ${itemName(human)}, Computer: ${itemName(computer)}`;
  return `${picks} => You ${WORDS[outcome].verdict}!`;
}

export function tallyLine({ wins, ties, losses, streak }: Tally): string {
  const run = streak ? `${streak.length}-game ${WORDS[streak.outcome].streak} streak` : "no streak";
  const rounds = wins + ties + losses;
  return `Wins: ${wins}, Ties: ${ties}, Losses: ${losses}, Rounds played: ${rounds}, ${run}.`;
}

export function welcomeLines(isBrief: boolean): string[] {
  return isBrief ? [WELCOME] : [WELCOME, "", ...ruleSentences(), "", INSTRUCTIONS, ""];
}
