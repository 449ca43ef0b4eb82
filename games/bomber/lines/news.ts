import { count } from "../../../lib/core/text.ts";
import { bandLimits, type Clue } from "../rules/clues.ts";
import type { Turn } from "../rules/game.ts";

export const HUNT_INTRODUCTION: readonly string[] = [
  "Find the hidden exit. Each bomb brings a clue to how far away it is, where a",
  "diagonal step counts as one. You keep your points only if you get out.",
  "",
  "B an extra bomb   S a shield against one trap   R a radar, to point the way",
  "L an extra life   T a trap, which costs a bomb  $ range 2 for the next bomb",
];

const HEAT: readonly string[] = ["Hot", "Warm", "Cold"];

export function packLines({ state, haul, blocked }: Turn): string[] {
  if (state.ending === "exit") return [];
  const sprung = haul.found("T") - blocked;
  const news: [number, string][] = [
    [state.ending ? 0 : haul.found("$"), "Bang!! Your next bomb has range 2"],
    [haul.found("B"), `Bomb pack: you gain ${count(haul.found("B"), "bomb")}`],
    [haul.found("L"), `Life pack: you gain ${count(haul.found("L"), "life", "lives")}`],
    [haul.found("S"), `Shield pack: you gain ${count(haul.found("S"), "shield")}`],
    [blocked, `Trap! ${count(blocked, "shield takes", "shields take")} the blow`],
    [sprung, `Trap! You lose ${count(sprung, "bomb")}`],
  ];
  return news.filter(([amount]) => amount > 0).map(([, line]) => line);
}

export function clueLines({ band, bearing }: Clue): string[] {
  const [least, greatest] = bandLimits(band);
  const distance = least === 0 ? `at most ${greatest}` : `${least} to ${greatest}`;
  const heat = `${HEAT[band] ?? "Freezing"}: the exit is ${distance} tiles away`;
  if (!bearing) return [heat];
  const ways = [["up", "", "down"][bearing.row + 1], ["left", "", "right"][bearing.col + 1]].filter(
    Boolean,
  );
  return [
    heat,
    `Radar: the exit is ${ways.length > 1 ? ways.join(" and ") : `straight ${ways[0]}`} from there`,
  ];
}
