import { Buffer } from "node:buffer";

export const WILDCARD = "[..]";
/** Alone on a line of a format 2 golden, this stands for any number of lines. */
export const ANY_LINES = "[...]";

/**
 * Output as a golden of format 2 holds it: what looks like a wildcard gets a backslash, `[\..]`.
 * So does what looks like that, so that no two outputs share a golden.
 */
export function escapeWildcards(text: string): string {
  return text.replace(/\[(?=\\*\.\.\])|(?<![^\n])\[(?=\\*\.\.\.\][ \r]*(?:\n|$))/g, "[\\");
}

export function holdsWildcard(output: Uint8Array): boolean {
  return Buffer.from(output.buffer, output.byteOffset, output.length).includes(WILDCARD);
}

/** Whether a golden has wildcards, and beside them only the lines that frame its screens. */
export function isAllWildcards(golden: Uint8Array = new Uint8Array()): boolean {
  const bytes = Buffer.from(golden.buffer, golden.byteOffset, golden.length);
  return bytes.includes("[..") &&
    bytes.toString().replace(/^(=== .* ===|cursor: .*|[|>])|«[^«»]+»|\[\.{2,3}\]/gm, "").trim() ===
      "";
}

/** Knuth-Morris-Pratt: where the first `needle` at or after `from` ends, or -1. */
function endOfFirst(needle: string, text: string, from: number): number {
  const fallback = new Uint32Array(needle.length);
  const extend = (matched: number, character: string): number => {
    while (matched > 0 && needle[matched] !== character) matched = fallback[matched - 1];
    return needle[matched] === character ? matched + 1 : 0;
  };
  for (let at = 1; at < needle.length; at++) fallback[at] = extend(fallback[at - 1], needle[at]);

  let at = from;
  for (let matched = 0; matched < needle.length; at++) {
    if (at === text.length) return -1;
    matched = extend(matched, text[at]);
  }
  return at;
}

/**
 * Whether a line fits a pattern in which `[..]` stands for any text. Taking each fixed part at its
 * first place never rules out a match, so nothing backtracks and the time is linear.
 */
export function fitsPattern(pattern: string, line: string): boolean {
  const parts = pattern.split(WILDCARD);
  const first = parts.shift()!;
  const last = parts.pop();
  if (last === undefined) return pattern === line;
  if (!line.startsWith(first) || !line.endsWith(last)) return false;
  let at = first.length;
  for (const part of parts) {
    at = endOfFirst(part, line, at);
    if (at < 0) return false;
  }
  return at <= line.length - last.length;
}
