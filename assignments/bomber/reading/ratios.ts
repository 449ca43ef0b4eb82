// What a program states about its board: counts and percentages of each kind of tile.

import { withPlainNumerals } from "../../../lib/judge/reading/numerals.ts";
import { decimalsOf, screenLines } from "./board.ts";
import { lineShape } from "./numbers.ts";

export interface Statement {
  /** The same on every board. */
  readonly key: string;
  readonly text: string;
  /** Absent when the label is in other words than the assignment's. */
  readonly kind?: "negative" | "positive" | "special";
  readonly count?: number;
  readonly total?: number;
  readonly share?: { readonly value: number; readonly decimals: number };
}

const FRACTION = /(?<![\d.])(\d+)(?:\.0+)?\s*(?:\/|out of|of)\s*(\d+)(?:\.0+)?(?![\d.]\d)/;
const PERCENT = /(\d+(?:\.\d+)?)\s*(?:%|per ?cent)/i;
/** A share with no percent sign, which only its label tells from a sum of values. */
const BARE_SHARE = /(?:ratio|percent|share|proportion|fraction|%)\D*(\d+\.\d+)\s*$/i;
const KINDS = {
  negative: /\bneg(ativ\w*|s)?\b|\bminus|below (zero|0)/i,
  positive: /\bpos(itiv\w*)?\b|\bplus(es)?\s*(tiles|:|\d)|above (zero|0)/i,
  special: /special|bonus|reward|power|pack/i,
} as const;

/** The rules may well say "about 40% are negative", which is no statement about this board. */
const HEDGE = /about|around|approx|roughly|target|expect|chance|goal|most|least|~|≈|\bmax/i;

function kindsIn(text: string): NonNullable<Statement["kind"]>[] {
  return (["negative", "positive", "special"] as const).filter((kind) => KINDS[kind].test(text));
}

/** A line that speaks of several kinds is cut so that each part has one. */
function clausesOf(line: string): string[] {
  if (kindsIn(line).length < 2) return [line];
  const parted = line.split(/[,;|]/);
  if (parted.every((part) => kindsIn(part).length < 2)) return parted;
  const isLabelFirst = /^\D*(neg|pos|spec)/i.test(line);
  return line.split(isLabelFirst ? /(?=\b(?:neg|pos|spec))/i : /(?<=\b(?:neg|pos|spec)\w*\b)/i);
}

function statementOf(text: string): Statement | undefined {
  const [kind, other] = kindsIn(text);
  if (other || /\bnon|\bnot\b/i.test(text)) return undefined;
  const about = { key: lineShape(text), text: text.trim(), kind };
  const fraction = FRACTION.exec(text);
  const rest = fraction ? text.slice(fraction.index + fraction[0].length) : text;
  const number = PERCENT.exec(text)?.[1] ??
    (fraction ? /\d+\.\d+/.exec(rest)?.[0] : BARE_SHARE.exec(text)?.[1]);
  const share = number ? { value: Number(number), decimals: decimalsOf(number) } : undefined;
  if (fraction) return { ...about, count: Number(fraction[1]), total: Number(fraction[2]), share };
  if (!kind || HEDGE.test(text) || (text.match(/\p{L}+/gu) ?? []).length > 6) return undefined;
  const counts = text.replace(PERCENT, "").replace(/\(.*?\)/g, "").match(/[-\d.]*\d/g) ?? [];
  const isCount = counts.length === 1 && /^\d+$/.test(counts[0]) &&
    (share !== undefined || /[:=]\s*\d+\s*$/.test(text));
  return share || isCount
    ? { ...about, count: isCount ? Number(counts[0]) : undefined, share }
    : undefined;
}

/** Gives each figure in a table's row the kind that heads its column. */
function withHeadings(line: string, index: number, lines: readonly string[]): string[] {
  const above = lines.slice(Math.max(index - 2, 0), index).findLast((text) => /\w/.test(text)) ??
    "";
  const headings = /\d/.test(above) ? [] : above.split(/\W+/).flatMap(kindsIn);
  const cells = kindsIn(line).length > 0 ? [] : line.match(/\d[\d./]*( ?%)?/g) ?? [];
  return headings.length > 1 && headings.length === cells.length &&
      cells.every((cell) => /[%/]/.test(cell))
    ? cells.map((cell, column) => `${headings[column]}: ${cell}`)
    : [line];
}

export function readStatements(printed: string): Statement[] {
  return screenLines(withPlainNumerals(printed)).flatMap(withHeadings).flatMap(clausesOf)
    .flatMap((text) => statementOf(text) ?? []);
}
