// What each mode says in words of its own.

import type { ModeName } from "../rules/modes.ts";

interface ModeWords {
  /** Printed above the first covered board. */
  readonly introduction: readonly string[];
  /** One line that a terminal shows before the first bomb. */
  readonly goal: string;
  rangeNews(rewards: number): string;
}

function doublingNews(rewards: number): string {
  return `Bang!! Your bomb range is doubled${rewards > 1 ? ` ${rewards} times` : ""}`;
}

export const MODE_WORDS: Readonly<Record<ModeName, ModeWords>> = {
  classic: {
    introduction: [],
    goal: "Gather all the points you can, then bomb the exit * before your bombs run out.",
    rangeNews: doublingNews,
  },
  packs: {
    introduction: [
      "Each ? is a surprise pack. Uncover it to find out which:",
      "B an extra bomb   S a shield against one trap",
      "L an extra life   T a trap, which costs a bomb",
      "",
    ],
    goal: "Gather points, then bomb the exit * before bombs run out. Each ? is a surprise.",
    rangeNews: doublingNews,
  },
  hunt: {
    introduction: [
      "Find the hidden exit. Each bomb brings a clue to how far away it is, where a",
      "diagonal step counts as one. You keep your points only if you get out.",
      "",
      "B an extra bomb   S a shield against one trap   R a radar, to point the way",
      "L an extra life   T a trap, which costs a bomb  $ range 2 for the next bomb",
      "",
    ],
    goal: "Find the hidden exit before your bombs run out. Each bomb brings a clue.",
    rangeNews: () => "Bang!! Your next bomb has range 2",
  },
};
