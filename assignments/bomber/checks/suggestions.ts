// The adapter that an `unread` suggests, filled from the program's own screen.

import { ABOUT_QUITTING, ABOUT_SCORES } from "../../../lib/judge/referee/prompts/answers.ts";
import { keysToTry, shortTokens } from "../../../lib/judge/referee/prompts/offers.ts";
import { type Finding, unread } from "../../../lib/report/result.ts";
import type { BomberAdapter } from "../adapter.ts";
import { readBoards } from "../reading/board.ts";
import { readScreenNumbers } from "../reading/numbers.ts";
import { moveShownIn } from "../reading/prompt.ts";

const BLANKS = {
  "{name}": /[<[]?\b(?:player\w*|\w*name)\b[>\]]?/i,
  "{rows}": /[<[]?\b(?:rows?|height|n)(?:\b|(?=x))[>\]]?/i,
  "{columns}": /[<[]?(?:\b|(?<=x))(?:col\w*|width|m)\b[>\]]?/i,
};

/** Each gives nothing if the screen has no hint of its setting. */
const SUGGESTIONS: { [Name in keyof BomberAdapter]-?: (screen: string) => BomberAdapter[Name] } = {
  arguments(screen) {
    const usage = /usage:? +\S+ (.*)/i.exec(screen)?.[1] ?? "";
    const filled = Object.entries(BLANKS).reduce(
      (text, [blank, word]) => text.replace(word, blank),
      usage,
    );
    return Object.keys(BLANKS).every((blank) => filled.includes(blank))
      ? filled.split(/ +/)
      : undefined;
  },
  opening: (screen) => shortTokens(screen).slice(0, 1),
  move: (screen) => [moveShownIn(screen) ?? "{x} {y}"],
  quit: (screen) => keysToTry(ABOUT_QUITTING, screen)[0],
  top: (screen) => keysToTry(ABOUT_SCORES, screen)[0]?.replace(/( \w)?$/, " {n}"),
  tiles(screen) {
    const odd = readBoards(screen)[0]?.odd ?? [];
    const kinds = [...Map.groupBy(odd, (tile) => tile).values()].sort((a, b) =>
      b.length - a.length
    );
    return kinds.length > 1 ? { reward: kinds[0][0], exit: kinds[kinds.length - 1][0] } : undefined;
  },
  words(screen) {
    const labels = [...readScreenNumbers(screen, "").values()].map(({ label }) => label);
    const [lives, score, bombs] = [...new Set(labels.filter(Boolean))].slice(-3);
    return bombs ? { lives, score, bombs } : undefined;
  },
};

export function needsSetting(setting: keyof BomberAdapter, summary: string, screen = ""): Finding {
  const value = SUGGESTIONS[setting](screen);
  return unread(summary, screen, value && JSON.stringify({ [setting]: value }));
}
