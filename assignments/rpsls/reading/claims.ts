// What a phrase says by its words alone, such as "Computer wins" or "Winner: you".

import type { Outcome } from "../../../games/rpsls/rules/items.ts";
import type { Token } from "./tokens.ts";
import * as words from "./vocabulary.ts";

/** 1 for the player and -1 for the computer. */
export type Side = 1 | -1;

/** The side that each word stands for. */
export type Sides = (word: string) => Side | undefined;

export function usualSide(word: string): Side | undefined {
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
    // "Computer: 4 => You win" holds a verdict, whatever the number is.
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
  readonly isPlain: boolean;
}

function verbOf(word: string): { sign: Side; form: keyof words.Verbs } | undefined {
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

/** The verdict in a phrase. `owner` tells whose an item is, for a phrase such as "Rock wins". */
export function claimOf(
  phrase: Phrase,
  sides: Sides,
  owner: (item: number) => Side | undefined = () => undefined,
): Claim | undefined {
  if (phrase.isAside) return undefined;
  const said = phrase.words.map(inActiveVoice).filter((word, index) =>
    /^[\p{L}#]/u.test(word) &&
    !(word === "#" && phrase.words[index - 1] === "round") &&
    (!words.FILLERS.has(word) || sides(word))
  );
  if (
    /^(no|no one|nobody|neither) (wins|won|winner)$|^winner (none|nobody)$/.test(said.join(" "))
  ) {
    return { outcome: 0, isPlain: true };
  }
  if (said.some((word) => word === "#" || words.HEDGES.has(word))) return undefined;
  const verdicts = said.filter((word) => verbOf(word) || words.TYING.has(word));
  if (verdicts.length !== 1) return undefined;
  const at = said.indexOf(verdicts[0]);
  if (said[at - 1] === "to") return undefined;
  const isPlain = said.every((word, index) =>
    index === at || sides(word) || at > 0 && index === at + 1 && words.LINKS.has(word)
  );
  const verb = verbOf(verdicts[0]);
  if (!verb) return { outcome: 0, isPlain };
  if (verb.form === "addressed") return { outcome: verb.sign, isPlain };

  const claim = (side: Side, isPlain: boolean): Claim => ({
    outcome: side * verb.sign as Outcome,
    isPlain,
  });
  const before = at > 0 ? sides(said[at - 1]) : undefined;
  if (before) return claim(before, isPlain);
  const holder = at === 0 && phrase.after && verb.form === "ofSubject" && owner(phrase.after);
  if (holder) return claim(holder, false);
  // After "beat" comes the loser, and after "winner" the winner.
  if (/^(beat|defeat)s?$/.test(verdicts[0]) && said.length > 1) return undefined;
  const behind = said.length === at + 2
    ? usualSide(said[at + 1]) && sides(said[at + 1])
    : undefined;
  if (behind) return claim(behind, isPlain && at === 0);
  const isOthers = said.some((word) => sides(word)) && !words.LINKS.has(said[1]);
  return verb.form === "bare" && at === 0 && !isOthers ? claim(1, said.length === 1) : undefined;
}

/** The side that a phrase with no verdict seems to favour: "Point to you", "Sorry!". */
export function leaningOf(phrase: Phrase, sides: Sides): number {
  const said = phrase.words.filter((word) => word !== "#");
  const claim = claimOf({ ...phrase, words: said }, sides);
  if (claim) return claim.outcome;
  if (said.some((word) => words.GLOOMY.has(word))) return -1;
  if (said.some((word) => words.CHEERFUL.has(word))) return 1;
  const named = new Set(said.flatMap((word) => sides(word) ?? []));
  const isAward = said.length === 1 ||
    said.some((word) =>
      /^(points?|punkt|punto|ponto|scores?|takes?|gets?|goes|top|yours|mine|claims?)$/.test(word)
    );
  if (named.size === 1 && isAward) return [...named][0];
  const verb = said.length === 1 ? verbOf(said[0]) : undefined;
  return verb?.sign ?? 0;
}
