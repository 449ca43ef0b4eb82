// Lines made fit to print, so that two that differ never look the same.

import { isUtf8 } from "node:buffer";
import { commonPrefix } from "../compare/compare.ts";
import { type ByteString, fromByteString } from "../../hosts/encoding.ts";

const MOST_BYTES_BEFORE = 80;
const MOST_BYTES_SHOWN = 120;
const CUT = "...";
const SPACE_SIGN = "·";

const ESCAPES: Readonly<Record<string, string>> = {
  "\t": "\\t",
  "\r": "\\r",
  "\n": "\\n",
  "\\": "\\\\",
};

/** A line in three parts, where the middle one differs from another line. */
export interface Highlighted {
  readonly before: string;
  readonly changed: string;
  readonly after: string;
}

function escapeCharacter(character: string): string {
  return ESCAPES[character] ?? `\\u{${character.codePointAt(0)!.toString(16)}}`;
}

/** Each character as text, and each byte that is not part of one as a number. */
function decode(bytes: ByteString): (string | number)[] {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const shaped = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|./gs;
  return (bytes.match(shaped) ?? []).flatMap((sequence): (string | number)[] => {
    const raw = fromByteString(sequence);
    return isUtf8(raw) ? [decoder.decode(raw)] : [...raw];
  });
}

function escapeAll(bytes: ByteString, strict: boolean): string {
  const hidden = /[\\\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\p{Script=Inherited}]/u;
  return decode(bytes).map((unit) => {
    if (typeof unit === "number") return `\\x${unit.toString(16)}`;
    if (unit === " ") return strict ? SPACE_SIGN : unit;
    return hidden.test(unit) || (strict && unit === SPACE_SIGN) ? escapeCharacter(unit) : unit;
  }).join("");
}

function isMidCharacter(bytes: ByteString, index: number): boolean {
  return (bytes.charCodeAt(index) & 0xc0) === 0x80;
}

function characterStart(bytes: ByteString, index: number): number {
  let start = index;
  while (start > 0 && index - start < 3 && isMidCharacter(bytes, start)) start--;
  return start;
}

/** The start of some bytes, with escapes for all that a terminal would hide or act on. */
export function visible(bytes: ByteString, strict: boolean): string {
  if (bytes.length <= MOST_BYTES_SHOWN) return escapeAll(bytes, strict);
  return escapeAll(bytes.slice(0, characterStart(bytes, MOST_BYTES_SHOWN)), strict) + CUT;
}

function firstChange(a: ByteString, b: ByteString): number {
  const shared = commonPrefix(a, b);
  return Math.min(characterStart(a, shared), characterStart(b, shared));
}

/** Marks the part of `line` that differs from `other`. A long line is cut down to that part. */
export function highlight(line: ByteString, other: ByteString, strict: boolean): Highlighted {
  const start = firstChange(line, other);
  let tail = 0;
  const longestTail = Math.min(line.length, other.length) - start;
  while (tail < longestTail && line.at(-1 - tail) === other.at(-1 - tail)) tail++;
  while (tail > 0 && isMidCharacter(line, line.length - tail)) tail--;

  const from = characterStart(line, Math.max(0, start - MOST_BYTES_BEFORE));
  return {
    before: (from > 0 ? CUT : "") + visible(line.slice(from, start), strict),
    changed: visible(line.slice(start, line.length - tail), strict),
    after: visible(line.slice(line.length - tail), strict),
  };
}

/** Names the first characters that differ, if either is outside ASCII: they may be look-alikes. */
export function lookAlikeNote(expected: ByteString, actual: ByteString): string | undefined {
  const start = firstChange(expected, actual);
  const units = [expected, actual].map((line) => decode(line.slice(start, start + 4))[0]);
  if (!units.every((unit) => typeof unit === "string") || units.every((unit) => unit < "\x80")) {
    return undefined;
  }
  const [wanted, found] = units.map((unit) =>
    unit.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")
  );
  return `U+${found} where U+${wanted} was expected`;
}
