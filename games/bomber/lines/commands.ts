import { isQuit } from "../../../lib/core/dialogue.ts";
import { lowerAscii, parseWhole, trimBlanks } from "../../../lib/core/text.ts";
import type { Extent, Position } from "../rules/area.ts";
import type { Aids, BomberCommand } from "../session.ts";

/** What a typed line means: a command for the session, or something for the view to answer. */
export type Request =
  | BomberCommand
  | { readonly kind: "top"; readonly amount: number }
  | { readonly kind: "empty" }
  | { readonly kind: "bad" };

type Extra = "hint" | "undo" | "try X Y";

export const USUAL_TOP = 10;

function parsePosition(line: string, { rows, cols }: Extent): Position | undefined {
  const bare = line.startsWith("(") && line.endsWith(")") ? trimBlanks(line.slice(1, -1)) : line;
  const match = /^(\d+)(?:[ \t]*,[ \t]*|[ \t]+)(\d+)$/.exec(bare);
  if (!match) return undefined;
  const position = { row: Number(match[1]), col: Number(match[2]) };
  return position.row < rows && position.col < cols ? position : undefined;
}

function parseTop(line: string): number | undefined {
  const match = /^top(?:[ \t]+(\d+))?$/.exec(line);
  return match ? Number(match[1] ?? USUAL_TOP) || undefined : undefined;
}

/** The commands that a game has besides the usual ones. */
export function extrasOf({ advise, canUndo, canTry }: Aids): Extra[] {
  return [
    ...advise ? ["hint" as const] : [],
    ...canUndo ? ["undo" as const] : [],
    ...canTry ? ["try X Y" as const] : [],
  ];
}

/** Reads a line typed at the bomb prompt. Null is the end of input. */
export function parseCommand(
  typed: string | null,
  board: Extent,
  extras: readonly Extra[] = [],
): Request {
  const line = lowerAscii(typed ?? "quit");
  if (line === "") return { kind: "empty" };
  if (isQuit(line)) return { kind: "quit" };
  if ((line === "hint" || line === "undo") && extras.includes(line)) return { kind: line };
  const amount = parseTop(line);
  if (amount) return { kind: "top", amount };
  const tried = extras.includes("try X Y") ? /^try[ \t]*(.*)/s.exec(line)?.[1] : undefined;
  const position = parsePosition(tried ?? line, board);
  return position ? { kind: tried ? "try" : "bomb", position } : { kind: "bad" };
}

/** Reads how many top scores to show after a game: 0 to leave, undefined for a bad line. */
export function parseScoresWanted(typed: string | null): number | undefined {
  const line = lowerAscii(typed ?? "");
  return line === "" || isQuit(line) ? 0 : parseWhole(line) ?? parseTop(line);
}
