// Makes one text of what several runs showed or wrote, with wildcards where they differ.

import { joinLines } from "../../core/text.ts";
import { ANY_LINES, WILDCARD } from "../compare/wildcard.ts";
import { withoutNumbers } from "../run/wait.ts";
import { cursorRowOf, ROW, rowsOf } from "../transcript/screens.ts";

/** Rows that have no more letters than this in common may have those by chance. */
const MOST_LETTERS_BY_CHANCE = 2;
/** A screen with this many moving rows is a live display, whose other numbers only move slowly. */
const ROWS_OF_A_LIVE_DISPLAY = 3;
/** Where wildcards leave less of a text than this, a broken program would pass. */
const LEAST_SHARE_LEFT = 1 / 3;

/** A line's words, spaces and styles, with a wildcard for each number and the padding around it. */
function piecesOf(line: string): string[] {
  return withoutNumbers(line.replace(ROW, "")).split(/((?<!\s)\s*\[\.\.\]\s*|\s+|«[^«»]+»)/)
    .filter(Boolean).map((piece) => piece.trim() === WILDCARD ? WILDCARD : piece);
}

/** The words with which all versions of a line start and end. */
function commonPattern(versions: readonly string[]): string {
  const bar = versions[0].startsWith(ROW) ? ROW : "";
  const lists = versions.map(piecesOf);
  const [words] = lists;
  const shortest = Math.min(...lists.map(({ length }) => length));
  const isShared = (at: number): boolean => lists.every((list) => list.at(at) === words.at(at));
  let [head, tail] = [0, 0];
  while (head < shortest && isShared(head)) head++;
  while (head + tail < shortest && isShared(-1 - tail)) tail++;
  const parts = lists.every(({ length }) => length === head)
    ? words
    : [...words.slice(0, head), WILDCARD, ...words.slice(words.length - tail)];
  // A style ends before a number only if padding follows it.
  const pattern = parts.join("").replace(/(?<!\s)\s*\[\.\.\](\s*\[\.\.\])*\s*/g, WILDCARD)
    .replaceAll(`«/»${WILDCARD}`, WILDCARD);
  const letters = pattern.replace(/«[^«»]+»|\P{L}/gu, "").length;
  return bar + (letters > MOST_LETTERS_BY_CHANCE ? pattern : WILDCARD);
}

function commonScreen(versions: readonly string[][]): string[] {
  const rowCounts = versions.map((lines) => lines.filter((line) => line.startsWith(ROW)).length);
  const isOneShape = versions.every((lines, n) =>
    lines.length === versions[0].length && rowCounts[n] === rowCounts[0]
  );
  const lines = isOneShape ? versions[0] : versions[0].slice(0, 1 + Math.min(...rowCounts));
  const across = (at: number): string[] => versions.map((version) => version[at]);
  const moves = (at: number): boolean => new Set(across(at)).size > 1;
  const isReworded = (at: number): boolean =>
    new Set(across(at).map((line) => piecesOf(line).join(""))).size > 1;
  const isLive = [...lines.keys()].filter(moves).length >= ROWS_OF_A_LIVE_DISPLAY;
  // A cursor on a row that moves would not always stand in the same place.
  const mayMove = (line: string): boolean =>
    line.startsWith(ROW)
      ? isLive && /\d/.test(line.replace(/«[^«»]+»/g, ""))
      : moves(cursorRowOf(line) ?? 0);
  const common = lines.map((line, at) =>
    moves(at) || mayMove(line) ? commonPattern(across(at)) : line
  );
  // Where rows of one paragraph change places or words, the rest of it was the same only by chance.
  for (let start = 1, end; start < lines.length; start = end + 1) {
    end = start;
    while (lines[end]?.startsWith(ROW) && across(end).some((line) => line !== ROW)) end++;
    const reworded = [...lines.keys()].slice(start, end).filter(isReworded);
    if (reworded.length < 2) continue;
    let first = reworded[0];
    while (first > start && moves(first - 1)) first--;
    common.fill(ROW + WILDCARD, first, end);
  }
  return isOneShape ? common : [...common, ANY_LINES];
}

/** Each run is a list of screens. There is none if they did not take the same inputs. */
export function commonScreens(runs: readonly (readonly string[])[]): string[] | undefined {
  if (runs.some(({ length }) => length !== runs[0].length)) return undefined;
  return runs[0].map((_, at) =>
    joinLines(commonScreen(runs.map((screens) => screens[at].trimEnd().split("\n"))))
  );
}

/** How much these lines hold that is neither a space nor a wildcard. A style counts as one. */
function sizeOf(lines: readonly string[]): number {
  return lines.join("").replace(/«[^«»]+»/g, "«").replace(/\s|\[\.\.\]/g, "").length;
}

function isMostlyGone(patterns: readonly string[], originals: readonly string[]): boolean {
  return sizeOf(patterns) < LEAST_SHARE_LEFT * sizeOf(originals);
}

/** A wildcard for each word that differs, if the versions of a line have equally many. */
function commonWords(versions: readonly string[]): string | undefined {
  const [words, ...others] = versions.map((line) => line.split(/([\s,;="]+)/));
  if (others.some(({ length }) => length !== words.length)) return undefined;
  return words.map((word, at) => others.every((list) => list[at] === word) ? word : WILDCARD).join(
    "",
  );
}

/**
 * The versions of a file's section as one. There is none if too little of them is the same. With no
 * pin, any number on a line that differs may be part of a date, which only moves more slowly.
 */
export function commonLines(versions: readonly string[], isPinned: boolean): string | undefined {
  if (new Set(versions).size === 1) return versions[0];
  const lists = versions.map((text) => text.split("\n"));
  const [[heading, ...lines]] = lists;
  const isOneShape = lists.every((list) => list.length === lists[0].length && list[0] === heading);
  // Of data that is not text, nobody can tell whether the rest was the same only by chance.
  if (!isOneShape || heading.includes("(hex)")) return undefined;
  const common = lines.map((line, at) => {
    const across = lists.map((list) => list[at + 1]);
    if (new Set(across).size === 1) return line;
    return isPinned && commonWords(across) || commonPattern(across);
  });
  return isMostlyGone(common, lines) ? undefined : [heading, ...common].join("\n");
}

/**
 * Whether wildcards cover most of what a run showed, or most of what its inputs brought about.
 * A frame or a title that stays on every screen counts once.
 */
export function isEmptied(patterns: readonly string[], originals: readonly string[]): boolean {
  const steps = originals.map((screen, at) => {
    const [lines, loose] = [rowsOf(screen), rowsOf(patterns[at])];
    const before = new Set(rowsOf(originals[at - 1] ?? ""));
    return lines.flatMap((line, y) => before.has(line) ? [] : [{ line, pattern: loose[y] ?? "" }]);
  });
  return [steps.flat(), steps.slice(1).flat()].some((rows) =>
    isMostlyGone(rows.map(({ pattern }) => pattern), rows.map(({ line }) => line))
  );
}
