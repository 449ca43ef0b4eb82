import type { Host } from "../../../lib/core/host.ts";
import type { Region } from "../rules/area.ts";
import type { Board } from "../rules/board.ts";
import { markPieces, valuePieces } from "./plain_board.ts";
import { terminalPieces } from "./terminal_board.ts";

/** Prints every value or, given the areas that are still `covered`, the player's view. */
export async function displayGame(
  board: Board,
  host: Host,
  covered?: Region,
): Promise<void> {
  const pieces = host.terminal
    ? terminalPieces(board, host.terminal, covered)
    : covered
    ? markPieces(board, covered)
    : valuePieces(board);
  let isFirst = true;
  for (const piece of pieces) {
    if (!isFirst) await host.pause();
    host.write(piece);
    isFirst = false;
  }
}
