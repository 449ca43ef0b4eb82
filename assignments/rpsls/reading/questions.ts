// What to answer when a program asks for something other than a pick. These are guesses, the
// likeliest first, and an answer is kept only if it leads where it should.

import { CTRL_C, type Input } from "../../../lib/report/result.ts";
import { type Entry, leadingEntries, markedEntries, trailingEntries } from "./menu.ts";
import { type Lexer, linesOf } from "./tokens.ts";
import { COMPUTER, fold, GOING_ON, PLAYER_NAME, QUITTING, RULES, YES } from "./vocabulary.ts";

/** The last line, or the last two if the very last is only a mark such as `>`. */
export function promptOf(screen: string): string {
  const lines = linesOf(screen);
  return lines.slice(/\p{L}/u.test(lines.at(-1) ?? "") ? -1 : -2).join("\n");
}

function options(screen: string, lexer: Lexer): Entry[] {
  const marked = markedEntries(screen).filter(({ key }) =>
    screen.includes(`${key})`) || screen.includes(`${key}]`)
  );
  return [...marked, ...leadingEntries(screen), ...trailingEntries(screen)]
    .filter(({ label }) => new Set(lexer.items(label)).size !== 1)
    .map(({ key, label }) => ({ key, label: fold(label) }));
}

function keysFor(screen: string, lexer: Lexer, label: RegExp): string[] {
  return options(screen, lexer).filter((entry) => label.test(entry.label)).map(({ key }) => key);
}

/** The two words of "(y/n)" or "yes or no". */
function alternatives(screen: string): string[] {
  const pair =
    /(?<![\p{L}\d/])(\p{L}{1,4}|\d)['"]?(?:\s*\/\s*| or )['"]?(\p{L}{1,4}|\d)(?![\p{L}\d/])/u;
  return pair.exec(promptOf(screen))?.slice(1) ?? [];
}

function unique(answers: readonly (string | undefined)[]): string[] {
  return [...new Set(answers.flatMap((answer) => answer ?? []))];
}

export function wantsEnter(screen: string): boolean {
  return /\b(press|hit)\W+(the\W+)?(enter|return|any key|a key)\b|\benter\W+to (continue|start)/
    .test(fold(promptOf(screen)));
}

/** Whether a screen clearly asks for Enter, or for yes or no. */
export function isQuestion(screen: string, lexer: Lexer): boolean {
  const prompt = promptOf(screen);
  if (lexer.isList(prompt)) return false;
  return /^n/i.test(alternatives(screen)[1] ?? "") || YES.test(fold(prompt)) ||
    /\b(again|another \w+|continue)\W*\?|to (continue|play again|go again)/.test(fold(prompt));
}

function yeses(screen: string, lexer: Lexer): string[] {
  const offered = [
    alternatives(screen)[0],
    YES.exec(fold(promptOf(screen)))?.[0],
    ...keysFor(screen, lexer, GOING_ON).slice(-3),
  ];
  return unique([...offered, ...offered.map((key) => key?.toLowerCase()), "y", "yes", "Y", "1"]);
}

function noes(screen: string, lexer: Lexer): string[] {
  const offered = [
    alternatives(screen)[1],
    ...keysFor(screen, lexer, /^no\b/),
    ...quitKeys(screen, lexer),
  ];
  return unique([...offered, ...offered.map((key) => key?.toLowerCase()), "n", "no", "N", "0"]);
}

/** The keys that a screen offers for quitting. */
export function quitKeys(printed: string, lexer: Lexer): string[] {
  const screen = printed.replace(/(ctrl|control)\W*[a-z]\b|\^[a-z]\b/gi, "");
  const leads = new RegExp(`^\\W*([\\w']+ ){0,3}?(${QUITTING.source})`);
  const words = [
    ...fold(screen).matchAll(
      /\b(?:type|enter|or|write) ['"]?(quit|exit|stop|end|done)\b|['"](\w+)['"] (?:\w+ ){1,3}?(?:quit|exit|stop|end|leave|finish)/g,
    ),
  ];
  const keys = unique([
    ...keysFor(screen, lexer, leads).filter((key) => !/^(to|or|a|i)$/i.test(key)).reverse(),
    ...words.map((match) => match[1] ?? match[2]),
  ]);
  return unique([...keys, ...keys.map((key) => key.toLowerCase())]).slice(0, 4);
}

/** The keys and quoted words on a screen that stand for no item, whatever they are for. */
export function spareKeys(screen: string, lexer: Lexer): string[] {
  const entries = options(screen, lexer).filter(({ label }) => lexer.items(label).length === 0);
  const quoted = [...screen.matchAll(/['"](\p{L}+)['"]/gu)].map(([, word]) => word);
  const keys = [...entries.map(({ key }) => key), ...quoted].filter((key) => !lexer.itemOf(key))
    .slice(-4);
  return unique([...keys, ...keys.map((key) => key.toLowerCase())]);
}

/** Whether a screen asks to confirm what was just typed. */
export function wantsConfirming(screen: string): boolean {
  return /\b(sure|really|confirm)\b/.test(fold(promptOf(screen)));
}

/** The keys other than letters and digits that a screen speaks of. */
export function specialKeys(screen: string): Input[] {
  const text = fold(screen);
  return [
    .../(ctrl|control)\W*c\b/.test(text) ? [CTRL_C] : [],
    .../(ctrl|control)\W*d\b|\beof\b/.test(text) ? [null] : [],
    .../\b(enter|return|blank|empty|nothing)\b.* to (quit|exit|stop|end)/.test(text) ? [""] : [],
  ];
}

/** The keys that a screen offers for reading the rules. */
export function rulesKeys(screen: string, lexer: Lexer): string[] {
  const asked = RULES.test(fold(promptOf(screen))) && isQuestion(screen, lexer);
  const word = /['"](rules|help)['"]|(?:type|enter) (rules|help)/.exec(fold(screen));
  return unique([
    ...keysFor(screen, lexer, RULES),
    word?.[1] ?? word?.[2],
    ...asked ? yeses(screen, lexer) : [],
  ]).slice(0, 3);
}

/** Answers that may lead on to a pick. */
export function onwardAnswers(screen: string, lexer: Lexer): string[] {
  const prompt = fold(promptOf(screen));
  const against = options(screen, lexer).filter(({ label }) =>
    /\b(single|solo|one player|1 player)/.test(label) ||
    label.split(/\W+/).filter((word) => COMPUTER.has(word)).length === 1
  );
  const opponent = prompt.includes("?") && prompt.split(/\W+/).find((word) => COMPUTER.has(word));
  return unique([
    ...wantsEnter(screen) ? [""] : [],
    ...against.map(({ key }) => key).slice(0, 2),
    opponent || undefined,
    .../\b(name|nombre|nom|nome|naam|namn)\b/.test(prompt) ? [PLAYER_NAME] : [],
    .../\b(players)\b/.test(prompt) ? ["1"] : [],
    .../\b(rounds|games|best of|points|times|wins|turns)\b/.test(
        fold(linesOf(screen).slice(-2).join(" ")),
      ) && !isQuestion(screen, lexer)
      ? ["99", "9", "5", "3"]
      : [],
    ...yeses(screen, lexer),
    "",
    PLAYER_NAME,
    ...spareKeys(promptOf(screen), lexer),
    alternatives(screen)[1],
    "n",
    "2",
  ]);
}

/** Answers that may lead out of the program. `agrees` is for a question that asks if we are sure. */
export function outwardAnswers(screen: string, lexer: Lexer, agrees: boolean): string[] {
  const prompt = fold(promptOf(screen));
  const wantsYes = wantsConfirming(screen) ||
    /\b(stat\w*|summary|results?|see|show)\b/.test(prompt) ||
    (QUITTING.test(prompt) && !GOING_ON.test(prompt.replace(/\byes\b/, "")) &&
      alternatives(screen).length > 0);
  return unique([
    ...wantsYes !== agrees ? yeses(screen, lexer) : [],
    ...alternatives(screen).length > 0 ? [] : quitKeys(screen, lexer),
    ...wantsEnter(screen) && !GOING_ON.test(prompt) ? [""] : [],
    ...noes(screen, lexer),
    "q",
    "",
  ]);
}
