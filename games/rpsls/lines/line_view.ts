import type { Host } from "../../../lib/core/host.ts";
import type { View } from "../../../lib/core/session.ts";
import { joinLines } from "../../../lib/core/text.ts";
import { itemName, type Outcome, type Round, ruleSentences } from "../rules/items.ts";
import type { Tally } from "../rules/tally.ts";
import type { Command, Event } from "../session.ts";
import { humanPick, QUIT } from "./picks.ts";

const WELCOME = "Welcome to the Rock-Paper-Scissors-Lizard-Spock Game!";
const INSTRUCTIONS =
  "Type an item's number or name and press Enter. The same item on both sides is a tie.";

const WORDS = {
  [1]: { verdict: "Win", streak: "winning" },
  [0]: { verdict: "Tie", streak: "tieing" },
  [-1]: { verdict: "Lose", streak: "losing" },
} as const;

function roundLine({ human, computer }: Round, outcome: Outcome): string {
  const picks = `Human: ${itemName(human)}, Computer: ${itemName(computer)}`;
  return `${picks} => You ${WORDS[outcome].verdict}!`;
}

export function tallyLine({ wins, ties, losses, streak }: Tally): string {
  const run = streak ? `${streak.length}-game ${WORDS[streak.outcome].streak} streak` : "no streak";
  const rounds = wins + ties + losses;
  return `Wins: ${wins}, Ties: ${ties}, Losses: ${losses}, Rounds played: ${rounds}, ${run}.`;
}

export function openLineView(host: Host, brief: boolean): View<Command, Event> {
  host.write(`${WELCOME}\n`);
  if (!brief) host.write(joinLines(["", ...ruleSentences(), "", INSTRUCTIONS, ""]));
  return {
    async nextCommand() {
      const item = await humanPick(host);
      return item === QUIT ? { kind: "quit" } : { kind: "pick", item };
    },
    show(event) {
      const line = event.kind === "round"
        ? roundLine(event, event.outcome)
        : tallyLine(event.tally);
      host.write(`${line}\n`);
    },
  };
}
