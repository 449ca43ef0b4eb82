import type { Host } from "../../../lib/core/host.ts";
import { stdioHost } from "../../../lib/hosts/process.ts";
import type { Region } from "../rules/area.ts";
import type { Board } from "../rules/board.ts";
import { markPieces, valuePieces } from "./plain_board.ts";
import { terminalPieces } from "./terminal_board.ts";

/**
 * Prints a board with every value showing. Given the areas that are still `covered`, it prints
 * the player's view instead, in `X + - $ *`. Without a host it prints to stdout.
 *
 * ```ts
 * import { ok } from "node:assert/strict";
 * import { Board, initializeGame, playGame, randomSeeded } from "@reprise/reprise";
 *
 * const board = new Board(10, 10);
 * initializeGame(board, randomSeeded(42n));
 * const { stdout } = await playGame((_args, host) => displayGame(board, host));
 * ok(stdout.startsWith(" 13.49  13.49   9.10      $"));
 * ```
 */
export async function displayGame(
  board: Board,
  host: Host = stdioHost(),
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
