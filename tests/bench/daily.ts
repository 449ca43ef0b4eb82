import { followHints, tenYears } from "../support/daily.ts";
import { printTable } from "./table.ts";

export function benchDaily() {
  const days = tenYears().map(followHints);
  const facts: Record<string, (day: typeof days[number]) => boolean> = {
    "The opening costs no life and no extra bomb": ({ isSafe }) => isSafe,
    "Following the hint wins": ({ end }) => end.ending === "exit",
    "... with a bomb to spare": ({ end }) => end.bombs > 0,
    "... in under 4 bombs": ({ end }) => end.moves.length < 4,
    "... in 4": ({ end }) => end.moves.length === 4,
    "... in 5 or more": ({ end }) => end.moves.length > 4,
  };
  const rows = Object.entries(facts).map(([fact, holds]) => [fact, days.filter(holds).length]);
  printTable(`The ${days.length} daily hunts of 2026 to 2035`, ["Fact", "Days"], rows);
}
