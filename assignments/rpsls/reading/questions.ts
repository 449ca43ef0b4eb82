// What to answer when a program asks for something other than a pick. These are guesses, the
// likeliest first, and an answer is kept only if it leads where it should.

import { CTRL_C, type Input } from "../../../lib/report/result.ts";
import { leadingEntries, markedEntries, type MenuEntry, trailingEntries } from "./menu.ts";
import { type Lexer, nonEmptyLines } from "./tokens.ts";
import {
  COMPUTER,
  CONTINUE_WORDS,
  foldText,
  PLAYER_NAME,
  QUIT_WORDS,
  RULES_WORDS,
  YES,
} from "./vocabulary.ts";

/** The last line, or the last two if the very last is only a mark such as `>`. */
export function promptOf(screen: string): string {
  const lines = nonEmptyLines(screen);
  return lines.slice(/\p{L}/u.test(lines.at(-1) ?? "") ? -1 : -2).join("\n");
}

/** The wording of the last sentence on a screen, by which a prompt is recognised. */
export function promptSignature(screen: string, lexer: Lexer): string {
  return lexer.shape(promptOf(screen)).split(/[!.] (?=\p{L}+ \p{L}+ \p{L})/u).at(-1)!;
}

function options(screen: string, lexer: Lexer): MenuEntry[] {
  const marked = markedEntries(screen).filter(({ key }) =>
    screen.includes(`${key})`) || screen.includes(`${key}]`)
  );
  return [...marked, ...leadingEntries(screen), ...trailingEntries(screen)]
    .filter(({ label }) => new Set(lexer.items(label)).size !== 1)
    .map(({ key, label }) => ({ key, label: foldText(label) }));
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
    .test(foldText(promptOf(screen)));
}

/** Whether a screen clearly asks for Enter, or for yes or no. */
export function isQuestion(screen: string, lexer: Lexer): boolean {
  const prompt = promptOf(screen);
  if (lexer.isList(prompt)) return false;
  return /^n/i.test(alternatives(screen)[1] ?? "") || YES.test(foldText(prompt)) ||
    /\b(again|another \w+|continue)\W*\?|to (continue|play again|go again)/.test(foldText(prompt));
}

function yesAnswers(screen: string, lexer: Lexer): string[] {
  const offered = [
    alternatives(screen)[0],
    YES.exec(foldText(promptOf(screen)))?.[0],
    ...keysFor(screen, lexer, CONTINUE_WORDS).slice(-3),
  ];
  return unique([...offered, ...offered.map((key) => key?.toLowerCase()), "y", "yes", "Y", "1"]);
}

function noAnswers(screen: string, lexer: Lexer): string[] {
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
  const leads = new RegExp(`^\\W*([\\w']+ ){0,3}?(${QUIT_WORDS.source})`);
  const words = [
    ...foldText(screen).matchAll(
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
export function nonItemKeys(screen: string, lexer: Lexer): string[] {
  const entries = options(screen, lexer).filter(({ label }) => lexer.items(label).length === 0);
  const quoted = [...screen.matchAll(/['"](\p{L}+)['"]/gu)].map(([, word]) => word);
  const keys = [...entries.map(({ key }) => key), ...quoted].filter((key) => !lexer.itemOf(key))
    .slice(-4);
  return unique([...keys, ...keys.map((key) => key.toLowerCase())]);
}

/** Whether a screen asks to confirm what was just typed. */
export function wantsConfirming(screen: string): boolean {
  return /\b(sure|really|confirm)\b/.test(foldText(promptOf(screen)));
}

/** The keys other than letters and digits that a screen speaks of. */
export function specialKeys(screen: string): Input[] {
  const text = foldText(screen);
  return [
    .../(ctrl|control)\W*c\b/.test(text) ? [CTRL_C] : [],
    .../(ctrl|control)\W*d\b|\beof\b/.test(text) ? [null] : [],
    .../\b(enter|return|blank|empty|nothing)\b.* to (quit|exit|stop|end)/.test(text) ? [""] : [],
  ];
}

/** The keys that a screen offers for reading the rules. */
export function rulesKeys(screen: string, lexer: Lexer): string[] {
  const asked = RULES_WORDS.test(foldText(promptOf(screen))) && isQuestion(screen, lexer);
  const word = /['"](rules|help)['"]|(?:type|enter) (rules|help)/.exec(foldText(screen));
  return unique([
    ...keysFor(screen, lexer, RULES_WORDS),
    word?.[1] ?? word?.[2],
    ...asked ? yesAnswers(screen, lexer) : [],
  ]).slice(0, 3);
}

/** Answers that may lead to a pick. */
export function answersToContinue(screen: string, lexer: Lexer): string[] {
  const prompt = foldText(promptOf(screen));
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
        foldText(nonEmptyLines(screen).slice(-2).join(" ")),
      ) && !isQuestion(screen, lexer)
      ? ["99", "9", "5", "3"]
      : [],
    ...yesAnswers(screen, lexer),
    "",
    PLAYER_NAME,
    ...nonItemKeys(promptOf(screen), lexer),
    alternatives(screen)[1],
    "n",
    "2",
  ]);
}

/** Answers that may lead out of the program. `swapsYesAndNo` is for a question that was misread. */
export function answersToQuit(screen: string, lexer: Lexer, swapsYesAndNo: boolean): string[] {
  const prompt = foldText(promptOf(screen));
  const wantsYes = wantsConfirming(screen) ||
    /\b(stat\w*|summary|results?|see|show)\b/.test(prompt) ||
    (QUIT_WORDS.test(prompt) && !CONTINUE_WORDS.test(prompt.replace(/\byes\b/, "")) &&
      alternatives(screen).length > 0);
  return unique([
    ...wantsYes !== swapsYesAndNo ? yesAnswers(screen, lexer) : [],
    ...alternatives(screen).length > 0 ? [] : quitKeys(screen, lexer),
    ...wantsEnter(screen) && !CONTINUE_WORDS.test(prompt) ? [""] : [],
    ...noAnswers(screen, lexer),
    "q",
    "",
  ]);
}
