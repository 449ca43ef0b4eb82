import { ITEMS } from "../../../games/rpsls/rules/items.ts";
import { WORD_WITH_KEY } from "../../../lib/judge/referee/prompts/offers.ts";
import { foldText, ITEM_WORDS } from "./vocabulary.ts";

/** The items, as numbers. */
export const ALL_ITEMS: readonly number[] = ITEMS.map((_, index) => index + 1);

export interface Token {
  readonly kind: "word" | "number" | "symbol";
  /** As it was printed. */
  readonly raw: string;
  /** In lower case and without accents. */
  readonly text: string;
  /** The item that it names. */
  readonly item?: number;
}

/** Other words for the items, each with the item's number. */
export type Aliases = ReadonlyMap<string, number>;

const LONGEST_LINE = 1000;
const MOST_LINES = 400;

const TOKEN = String.raw`player ?(?:1|2|one|two)\b|\bp[12]\b|[\p{L}\p{M}]+|\d+|:-?[()](?!\w)|\S`;

/** The lines that hold anything. Only so much is read of an enormous output. */
export function nonEmptyLines(text: string): string[] {
  return text.split("\n").map((line) => line.trim().slice(0, LONGEST_LINE)).filter(Boolean)
    .slice(-MOST_LINES);
}

export function withoutNumbers(text: string): string {
  return text.replace(/\d+/g, "#");
}

/** Cuts text into tokens, and knows the items among them. */
export class Lexer {
  readonly #aliases: Aliases;
  readonly #pattern: RegExp;
  readonly #known = new Map<string, Token[]>();

  constructor(readonly aliases: Aliases = new Map()) {
    this.#aliases = new Map([...aliases].map(([name, item]) => [foldText(name), item]));
    const names = [...aliases.keys()].sort((a, b) => b.length - a.length)
      .map((name) => `${RegExp.escape(name)}(?!\\p{Ll})|`);
    this.#pattern = new RegExp(names.join("") + TOKEN, "giu");
  }

  itemOf(word: string): number | undefined {
    const text = foldText(word);
    return this.#aliases.get(text) ?? (ITEM_WORDS.findIndex((forms) => forms.test(text)) + 1 ||
      undefined);
  }

  tokens(line: string): readonly Token[] {
    return this.#known.getOrInsertComputed(line, () => {
      const unmarked = line.replace(WORD_WITH_KEY, (marked, before, key, after) => {
        const word = before + key + after;
        return this.itemOf(word) ? word : marked;
      });
      return (unmarked.match(this.#pattern) ?? []).map((raw) => this.#token(raw));
    });
  }

  /** Every item that a text names, in order. */
  items(text: string): number[] {
    return nonEmptyLines(text).flatMap((line) =>
      this.tokens(line).flatMap(({ item }) => item ?? [])
    );
  }

  /** Whether a line lists the items, as a title or a menu does. */
  isList(line: string): boolean {
    return new Set(this.items(line)).size >= 4;
  }

  /** The items that lines name outside any list of them. */
  namedIn(lines: readonly string[]): number[] {
    return lines.flatMap((line) => this.isList(line) ? [] : this.items(line));
  }

  /** A text with its items and numbers blanked, to compare its wording with another's. */
  shape(text: string): string {
    return nonEmptyLines(text).map((line) =>
      this.tokens(line).map(({ item, kind, text }) => item ? "§" : kind === "number" ? "#" : text)
        .join(" ")
    ).join("\n");
  }

  #token(raw: string): Token {
    const text = foldText(raw)
      .replace(/^p(layer ?)?(1|one)$/, "player1").replace(/^p(layer ?)?(2|two)$/, "player2");
    const isWord = /^[\p{L}\p{Extended_Pictographic}]|^:.+/u.test(raw);
    const kind = isWord ? "word" : /^\d/.test(raw) ? "number" : "symbol";
    return { kind, raw, text, item: this.itemOf(raw) };
  }
}
