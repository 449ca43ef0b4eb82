// What a program says before the first round.

import { menuKeys } from "./menu.ts";
import { type Lexer, linesOf } from "./tokens.ts";
import { fold, GREETING, RULES } from "./vocabulary.ts";

export interface Opening {
  /** A greeting, a title or a banner. */
  readonly hasWelcome: boolean;
  /** How many of the ten pairs of items it sets against each other. */
  readonly pairs: number;
  /** It says more than a welcome, a menu and a few instructions would. */
  readonly mayHaveRules: boolean;
}

/** More words than this in an opening with no rule in it may be rules in some other form. */
const MOST_PLAIN_WORDS = 90;

/** "Rock crushes Lizard and Scissors", "Rock > Lizard > Spock", or an item above its victims. */
function countPairs(lines: readonly string[], lexer: Lexer): number {
  const pairs = new Set<string>();
  const add = (a: number, b?: number): unknown => b && a !== b && pairs.add([a, b].sort().join());
  let heading: number | undefined;
  for (const line of lines) {
    for (const sentence of line.split(/[.;!]/)) {
      const items = lexer.items(sentence);
      const isChain = items.length > 5 || /[>→]/.test(sentence) && !/\d/.test(sentence);
      if (lexer.isList(sentence) && !isChain && new Set(items).size === 5) continue;
      if (items.length === 1 && /^\W*\p{L}+\W*$/u.test(sentence)) heading = items[0];
      else if (items.length <= 2 && !/\d/.test(sentence) && heading) {
        items.forEach((item) => add(item, heading));
      }
      items.forEach((item, index) => [add(item, items[0]), add(item, items[index - 1])]);
    }
  }
  return pairs.size;
}

export function readOpening(text: string, lexer: Lexer): Opening {
  const lines = linesOf(text);
  const isMenu = (line: string): boolean => menuKeys(line, lexer).length > 0;
  const firstItem = lines.findIndex((line) => lexer.items(line).length > 0);
  const isTitle = (line: string, index: number): boolean => {
    const words = fold(line);
    if (
      GREETING.test(
        words.replace(/(rules of( the)?|how to|quit( the)?|exit( the)?) \w+|\w+ rules/g, ""),
      ) && index <= firstItem
    ) return true;
    if (/\bwelcome\b|\brpsls\b/.test(words)) return true;
    if (lexer.isList(line)) {
      return !isMenu(line) && index < lines.length - 1 && lexer.items(line).length <= 5;
    }
    const isHeading = RULES.test(words) && words.split(/\s+/).length <= 6;
    const isDrawing = new Set(line.replace(/\s/g, "")).size > 3;
    return index < firstItem && !isHeading && (/\p{L}/u.test(line) || isDrawing);
  };
  const prose = lines.filter((line) => !isMenu(line));
  const mentions = prose.filter((line) => !lexer.isList(line) || lexer.items(line).length > 5)
    .flatMap((line) => lexer.items(line)).length;
  const hasMenuLines = !lines.some(isMenu) && menuKeys(text, lexer).length > 0;
  return {
    hasWelcome: lines.some(isTitle),
    pairs: countPairs(lines, lexer),
    mayHaveRules: mentions - (hasMenuLines ? 5 : 0) > 6 ||
      /\b(beats?|defeats?|loses? to|wins? against)\b.*\n.*\b(beats?|defeats?|loses? to|wins? against)\b|https?:/i
        .test(text) ||
      (prose.join(" ").match(/\p{L}+/gu) ?? []).length > MOST_PLAIN_WORDS,
  };
}
