// Proposes one golden for several runs' screens, with wildcards where the runs differ.

import { joinLines } from "../../core/text.ts";
import { ANY_LINES, WILDCARD } from "../compare/wildcard.ts";
import { withoutNumbers } from "../run/wait.ts";
import { cursorRowOf, isLabel, ROW } from "../transcript/screens.ts";

/** Rows that have no more letters than this in common may have those by chance. */
const MOST_LETTERS_BY_CHANCE = 2;
/** A screen with this many moving rows is a live display, whose other numbers only move slowly. */
const ROWS_OF_A_LIVE_DISPLAY = 3;

function screensOf(golden: string): string[][] {
  const screens: string[][] = [];
  for (const line of golden.trimEnd().split("\n")) {
    if (isLabel(line)) screens.push([]);
    screens.at(-1)!.push(line);
  }
  return screens;
}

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

/** There is none if the runs did not take the same inputs. */
export function commonGolden(goldens: readonly string[]): string | undefined {
  const runs = goldens.map(screensOf);
  if (runs.some(({ length }) => length !== runs[0].length)) return undefined;
  return joinLines(runs[0].flatMap((_, at) => commonScreen(runs.map((screens) => screens[at]))));
}
