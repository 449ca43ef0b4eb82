// The help screen: the goal, the rules of this mode, the signs and the keys. It fits 80x24.

import { flow, wrap } from "../../../lib/tui/layout.ts";
import type { Paint } from "../../../lib/tui/style.ts";
import { MODE_WORDS } from "../lines/messages.ts";
import type { Mode } from "../rules/modes.ts";
import { type BoardScene, symbolItems } from "./scene.ts";

const MOVING = ["hjkl or the mouse aim", "HJKL move by a window", "g G Home End go to an edge"];

function rulesOf({ givesClues, hasPacks, forfeitsPoints }: Mode): string[] {
  return [
    "A bomb uncovers the tiles within its range, and adds them to your score.",
    "If your score falls below 0, you lose a life and start again from 0.",
    `Uncover the exit * to win. With no lives or no bombs left, you lose.`,
    ...forfeitsPoints ? ["If your bombs run out, you lose your points too."] : [],
    ...givesClues
      ? [
        "A clue says how far the exit is from the bomb; a diagonal step counts as one.",
        "A radar R adds its direction. A $ gives the next bomb range 2.",
      ]
      : ["Each $ that a bomb uncovers doubles the range of the next bomb alone."],
    ...hasPacks
      ? [
        "B gives a bomb, and L a life. A trap T takes a bomb.",
        "A shield S stops one trap. It does not save a life.",
      ]
      : [],
  ];
}

/** `goal` is for a game that is not judged as its mode usually is. */
export function helpLines(
  scene: BoardScene,
  columns: number,
  paint: Paint,
  goal?: string,
): string[] {
  const { mode } = scene.state;
  const sections = {
    Goal: wrap(goal ?? MODE_WORDS[mode.name].goal, columns),
    Rules: rulesOf(mode).flatMap((rule) => wrap(rule, columns)),
    Signs: flow(symbolItems(scene), "  ", columns),
    Keys: flow([...scene.keys, ...MOVING], "  ", columns),
  };
  return Object.entries(sections)
    .flatMap(([heading, lines]) => ["", paint(heading, "bold"), ...lines]).slice(1);
}
