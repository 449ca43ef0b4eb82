export const WILDCARD = "[..]";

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
