// What a phrase says by its words alone, such as "Computer wins" or "Winner: you".

import type { Outcome } from "../../../games/rpsls/rules/items.ts";
import type { Lexer, Token } from "./tokens.ts";
import * as words from "./vocabulary.ts";

/** 1 for the player and -1 for the computer. */
export type PlayerSide = 1 | -1;

/** The side that each word stands for. */
export type SideOfWord = (word: string) => PlayerSide | undefined;

/** The outcome as it is (1), or with win and loss swapped (-1). A tie stays 0, never -0. */
export function timesSign(outcome: Outcome, sign: number): Outcome {
  return (outcome * sign || 0) as Outcome;
}

export function usualSide(word: string): PlayerSide | undefined {
  if (words.PLAYER.has(word)) return 1;
  return words.COMPUTER.has(word) || words.SPEAKER.has(word) ? -1 : undefined;
}

/** The words between two items, or between the marks that end a clause. */
export interface Phrase {
  readonly words: readonly string[];
  /** The item that stands just before it. */
  readonly after?: number;
  /** It is a question, or an aside in brackets after an item. */
  readonly isAside: boolean;
}

export function phrasesOf(tokens: readonly Token[]): Phrase[] {
  const phrases: Phrase[] = [];
  let start = 0;
  for (let end = 0; end <= tokens.length; end++) {
    const token = tokens[end];
    // The dots of "The winner is... you" end nothing.
    const isSuspense = token?.text === "." &&
      tokens.slice(start, end).findLast(({ text }) => text !== ".")?.text === "is";
    if (isSuspense) continue;
    // "Computer: 4 => You win" holds an outcome, whatever the number is.
    const isAfterNumber = tokens[end - 1]?.kind === "number" && /^[-=:→]$/.test(token?.text);
    if (token && !token.item && !isAfterNumber && !/^[.!?,;|¡¿]$/.test(token.text)) continue;
    const part = tokens.slice(start, end);
    const after = tokens[start - 1]?.item;
    const found = part.filter(({ kind }) => kind !== "symbol")
      .map(({ kind, text }) => kind === "number" ? "#" : text);
    const isBracketed = after !== undefined && found.length === 1 && /^[(\[]$/.test(part[0].text);
    if (found.length > 0) {
      phrases.push({ words: found, after, isAside: token?.text === "?" || isBracketed });
    }
    start = end + 1;
  }
  return phrases;
}

export interface Claim {
  readonly outcome: Outcome;
  /** Every word of the phrase is known, so it can mean nothing else. */
  readonly isExplicit: boolean;
}

function verbOf(word: string): { sign: PlayerSide; form: keyof words.Verbs } | undefined {
  for (const [sign, verbs] of [[1, words.WINNING], [-1, words.LOSING]] as const) {
    const form = (["ofSubject", "bare", "addressed"] as const).find((name) =>
      verbs[name].has(word)
    );
    if (form) return { sign, form };
  }
  return undefined;
}

/** "You were defeated" is "you loses", and "you defeated" is "you defeats". */
function inActiveVoice(word: string, index: number, all: readonly string[]): string {
  if (word !== "defeated") return word;
  return /^(was|were|been|is|are|re|got)$/.test(all[index - 1] ?? "") ? "loses" : "defeats";
}

/** The outcome in a phrase. `owner` tells whose an item is, for a phrase such as "Rock wins". */
export function claimOf(
  phrase: Phrase,
  sides: SideOfWord,
  owner: (item: number) => PlayerSide | undefined = () => undefined,
): Claim | undefined {
  if (phrase.isAside) return undefined;
  const terms = phrase.words.map(inActiveVoice).filter((word, index) =>
    /^[\p{L}#]/u.test(word) &&
    !(word === "#" && phrase.words[index - 1] === "round") &&
    (!words.FILLERS.has(word) || sides(word))
  );
  if (
    /^(no|no one|nobody|neither) (wins|won|winner)$|^winner (none|nobody)$/.test(terms.join(" "))
  ) {
    return { outcome: 0, isExplicit: true };
  }
  if (terms.some((word) => word === "#" || words.HEDGES.has(word))) return undefined;
  const outcomes = terms.filter((word) => verbOf(word) || words.TYING.has(word));
  if (new Set(outcomes).size !== 1) return undefined;
  const at = terms.lastIndexOf(outcomes[0]);
  if (terms[at - 1] === "to") return undefined;
  const isExplicit = terms.every((word, index) =>
    index === at || sides(word) || at > 0 && index === at + 1 && words.LINKS.has(word)
  );
  const verb = verbOf(outcomes[0]);
  if (!verb) return { outcome: 0, isExplicit };
  if (verb.form === "addressed") return { outcome: verb.sign, isExplicit };

  const claim = (side: PlayerSide, isExplicit: boolean): Claim => ({
    outcome: timesSign(verb.sign, side),
    isExplicit,
  });
  const before = at > 0 ? sides(terms[at - 1]) : undefined;
  if (before) return claim(before, isExplicit);
  const holder = at === 0 && phrase.after && verb.form === "ofSubject" && owner(phrase.after);
  if (holder) return claim(holder, false);
  // After "beat" comes the loser, and after "winner" the winner.
  if (/^(beat|defeat)s?$/.test(outcomes[0]) && terms.length > 1) return undefined;
  const behind = terms.length === at + 2
    ? usualSide(terms[at + 1]) && sides(terms[at + 1])
    : undefined;
  if (behind) return claim(behind, isExplicit && at === 0);
  const isOthers = terms.some((word) => sides(word)) && !words.LINKS.has(terms[1]);
  return verb.form === "bare" && at === 0 && !isOthers ? claim(1, terms.length === 1) : undefined;
}

/** The side that a phrase with no outcome seems to favour: "Point to you", "Sorry!". */
export function leaningOf(phrase: Phrase, sides: SideOfWord): number {
  const terms = phrase.words.filter((word) => word !== "#");
  const claim = claimOf({ ...phrase, words: terms }, sides);
  if (claim) return claim.outcome;
  if (terms.some((word) => words.GLOOMY.has(word))) return -1;
  if (terms.some((word) => words.CHEERFUL.has(word))) return 1;
  const named = new Set(terms.flatMap((word) => sides(word) ?? []));
  const isAward = terms.length === 1 ||
    terms.some((word) =>
      /^(points?|punkt|punto|ponto|scores?|takes?|gets?|goes|top|yours|mine|claims?)$/.test(word)
    );
  if (named.size === 1 && isAward) return [...named][0];
  const verb = terms.length === 1 ? verbOf(terms[0]) : undefined;
  return verb?.sign ?? 0;
}

/** Whether some line states an outcome, by default in words that are all known. */
export function statesOutcome(
  lines: readonly string[],
  lexer: Lexer,
  mustBeExplicit: boolean = true,
): boolean {
  return lines.flatMap((line) => phrasesOf(lexer.tokens(line)))
    .flatMap((phrase) => claimOf(phrase, usualSide) ?? [])
    .some(({ isExplicit }) => isExplicit || !mustBeExplicit);
}

/** Whether a line gives one item as the computer's. */
export function showsComputer(lines: readonly string[], lexer: Lexer): boolean {
  return lines.some((line) =>
    lexer.items(line).length === 1 &&
    lexer.tokens(line).some(({ text }) => words.COMPUTER.has(text))
  );
}
