// A slot is a place in a program's wording where an item is named, such as after "Computer chose".

import { type Side, usualSide } from "./claims.ts";
import type { Lexer, Token } from "./tokens.ts";
import { type Round, share } from "./round.ts";

export interface Mention {
  readonly item: number;
  /** The wording before it. */
  readonly context: string;
  /** The context, numbered in case the wording comes twice. */
  readonly slot: string;
  /** The words between the previous item or sentence and this one. */
  readonly label: readonly string[];
}

export interface Slot {
  readonly name: string;
  readonly label: readonly string[];
  /** Whose item its label says it is. */
  readonly side?: Side;
  /** The rounds that have it, each with the item named there. */
  readonly seen: readonly (readonly [Round, number])[];
  /** How many different items it names. */
  readonly variety: number;
  /** How often it names the item that was typed. */
  readonly agreement: number;
}

function sideOf(label: readonly string[]): Side | undefined {
  const sides = new Set(label.flatMap((word) => usualSide(word) ?? []));
  return sides.size === 1 ? [...sides][0] : undefined;
}

function labelAt(tokens: readonly Token[], index: number): string[] {
  const start = tokens.findLastIndex((token, at) =>
    at < index && (token.item || /^[!?,;]$/.test(token.text))
  );
  return tokens.slice(start + 1, index).filter(({ kind }) => kind === "word")
    .map(({ text }) => text);
}

export function mentionsOf(lines: readonly string[], lexer: Lexer): Mention[] {
  const mentions: Mention[] = [];
  let heading: string[] = [];
  for (const line of lines) {
    const tokens = lexer.isList(line) ? [] : lexer.tokens(line);
    const hasOnlyItems = tokens.every(({ kind, item }) => item || kind !== "word");
    let last: number | undefined;
    tokens.forEach(({ item }, index) => {
      if (!item) return;
      const own = labelAt(tokens, index);
      // A name beside its picture is one mention.
      if (item === last && own.length === 0 && tokens[index - 1].item) {
        if (/\P{L}/u.test(tokens[index - 1].text + tokens[index].text)) return;
      }
      const label = hasOnlyItems && last === undefined ? heading : own;
      const context = label.length > 0 ? `${sideOf(label)} ${label.slice(-2)}` : last ? "§" : "^";
      const repeats = mentions.filter((mention) => mention.context === context).length;
      mentions.push({ item, context, slot: `${context} ${repeats}`, label });
      last = item;
    });
    if (last || !hasOnlyItems) heading = last ? [] : labelAt(tokens, tokens.length);
  }
  return mentions;
}

/** The slots that at least this part of the rounds have, in the order of the wording. */
export function commonSlots(
  rounds: readonly Round[],
  mentions: (round: Round) => readonly Mention[],
  least: number,
): Slot[] {
  const all = rounds.flatMap((round) => mentions(round).map((mention) => ({ round, mention })));
  return [...Map.groupBy(all, ({ mention }) => mention.slot)]
    .filter(([, found]) => found.length >= least * rounds.length)
    .map(([name, found]) => {
      const { label } = found[0].mention;
      const seen = found.map(({ round, mention }) => [round, mention.item] as const);
      return {
        name,
        label,
        side: sideOf(label),
        seen,
        variety: new Set(seen.map(([, item]) => item)).size,
        agreement: share(seen, ([round, item]) => round.pick === item),
      };
    });
}
