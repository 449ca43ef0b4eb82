// What a program says before the first round.

import { menuReadings } from "../../../lib/judge/referee/prompts/offers.ts";
import { proseOf } from "../../../lib/judge/referee/prompts/question.ts";
import { menuKeys } from "./menu.ts";
import { type Lexer, nonEmptyLines, withoutNumbers } from "./tokens.ts";
import { foldText, GREETING, RULES_WORDS } from "./vocabulary.ts";

interface Opening {
  /** A greeting, a title or a banner. */
  readonly hasWelcome: boolean;
  /** How many of the ten pairs of items it sets against each other. */
  readonly pairs: number;
  /** It says more than a welcome, a menu and a few instructions would. */
  readonly mayHaveRules: boolean;
}

/** More words than this in an opening with no rule in it may be rules in some other form. */
const MOST_PLAIN_WORDS = 90;

const MENU_HEADING = /^\W*(round \d+\W*$|(please )?(choose|pick|select|enter)\b.*:$)/;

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

/** Whether a line greets the player or names the game. `isEarly` is whether no item came earlier. */
function isWelcome(line: string, isEarly: boolean, lexer: Lexer): boolean {
  const text = foldText(line);
  const words = lexer.tokens(line).filter(({ kind }) => kind === "word");
  const items = lexer.items(line);
  if (/\bwelcome\b|\brpsls\b/.test(text)) return true;
  const isEntry = items.length === 1 &&
    menuReadings(line)[0].some(({ label }) => lexer.itemOf(label.trim()));
  if (isEntry || menuKeys(line, lexer).length > 0) return false;
  if (lexer.isList(line) && items.length <= 5) {
    return !/[?:>]$/.test(line) || isEarly && GREETING.test(text);
  }
  if (!isEarly || MENU_HEADING.test(text) && !GREETING.test(text)) return false;
  if (words.length === 0) return new Set(line).size > 4 || line.split(/\s+/).length > 3;
  if (RULES_WORDS.test(text) && words.length <= 6) {
    return GREETING.test(text.replace(/(of( the)?|how to) \w+|\w+ rules/g, ""));
  }
  // A title names items one after another, and a rule has a verb between them.
  const isOnlyNames = words.slice(words.findIndex(({ item }) => item)).every(({ item }) => item) &&
    !/[>→:\d]/.test(line);
  return items.length === 0 || isOnlyNames || GREETING.test(text) ||
    items.length === 1 && words.length > 3;
}

/** A paragraph's lines, joined again where they were broken in mid-sentence. */
function unwrap(text: string): string {
  return text.replace(
    /^(.{55,}\p{L},?)\n *(?=\p{L})/gmu,
    (broken, line) => /\d|[-=|]{2}/.test(line) ? broken : `${line} `,
  );
}

/** The opening without the prompt and headings that a later round repeats. A title stays. */
export function withoutHeadings(opening: string, later: string, lexer: Lexer): string {
  const repeated = proseOf(withoutNumbers(later)).map((line) => line.trim())
    .filter((line, index, all) =>
      !/\b(welcome|rpsls)\b/i.test(line) &&
      (index === all.length - 1 || lexer.items(line).length === 0 && !GREETING.test(foldText(line)))
    );
  return nonEmptyLines(opening).filter((line) => !repeated.includes(withoutNumbers(line)))
    .join("\n");
}

export function readOpening(text: string, lexer: Lexer): Opening {
  const lines = nonEmptyLines(text);
  const firstItem = lines.findIndex((line) => lexer.items(line).length > 0);
  const prose = lines.filter((line) => menuKeys(line, lexer).length === 0);
  const mentions = prose.filter((line) => !lexer.isList(line) || lexer.items(line).length > 5)
    .flatMap((line) => [...new Set(lexer.items(line))]).length;
  const inMenu = prose.length === lines.length && menuKeys(text, lexer).length > 0 ? 5 : 0;
  const heading = lines.findIndex((line) => RULES_WORDS.test(foldText(line)));
  const underHeading = heading < 0
    ? []
    : lines.slice(heading + 1).filter((line) => lexer.items(line).length === 0);
  return {
    hasWelcome: lines.some((line, index) =>
      isWelcome(line, firstItem < 0 || index <= firstItem, lexer)
    ),
    pairs: Math.max(countPairs(lines, lexer), countPairs(nonEmptyLines(unwrap(text)), lexer)),
    mayHaveRules: mentions - inMenu >= 5 || underHeading.length >= 7 ||
      /\b(beats|defeats|loses to|wins against)\b|https?:/i.test(text) ||
      (prose.join(" ").match(/\p{L}+/gu) ?? []).length > MOST_PLAIN_WORDS,
  };
}
