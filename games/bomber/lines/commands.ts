import { isQuit } from "../../../lib/core/dialogue.ts";
import { lowerAscii, parseWhole, trimBlanks } from "../../../lib/core/text.ts";
import type { Extent, Position } from "../rules/area.ts";

export type Command =
  | { readonly kind: "bomb"; readonly position: Position }
  | { readonly kind: "top"; readonly amount: number }
  | { readonly kind: "hint" | "undo" | "quit" | "empty" | "bad" };

const USUAL_TOP = 10;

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

/** Reads a line typed at the bomb prompt. Null is the end of input. */
export function parseCommand(
  typed: string | null,
  board: Extent,
  practice: boolean = false,
): Command {
  const line = lowerAscii(typed ?? "quit");
  if (line === "") return { kind: "empty" };
  if (isQuit(line)) return { kind: "quit" };
  if (practice && (line === "hint" || line === "undo")) return { kind: line };
  const amount = parseTop(line);
  if (amount) return { kind: "top", amount };
  const position = parsePosition(line, board);
  return position ? { kind: "bomb", position } : { kind: "bad" };
}

/** Reads how many top scores to show after a game: 0 to leave, undefined for a bad line. */
export function parseScoresWanted(typed: string | null): number | undefined {
  const line = lowerAscii(typed ?? "");
  return line === "" || isQuit(line) ? 0 : parseWhole(line) ?? parseTop(line);
}
