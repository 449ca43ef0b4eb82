// Deno's stdout has a line buffer. When a non-blocking write goes only part of the way, the buffer
// takes some of the rest, and the error does not say how much. So output goes in pieces for which
// the answer is known.

import { LF } from "../core/lines.ts";
import { waitToRetry, waitToRetrySync, wouldBlock } from "./stdio.ts";

/** Less than this, without a newline, always goes into the buffer. More goes past it. */
const LINE_BUFFER = 1024;
/** A pipe or a local socket takes a write of this size whole or not at all. */
const PIPE_BUF = Deno.build.os === "linux" ? 4096 : 512;

/** Whole lines that cannot be torn, or else a part of one line. A terminal can tear anything. */
function firstPiece(bytes: Uint8Array, isTerminal: boolean): Uint8Array {
  if (Deno.build.os === "windows") return bytes;
  const lastNewline = bytes.lastIndexOf(LF, isTerminal ? 0 : PIPE_BUF - 1);
  const end = lastNewline < 0 ? bytes.indexOf(LF) : lastNewline + 1;
  return end < 0 ? bytes : bytes.subarray(0, end);
}

/** Sends on what the buffer holds, and returns whether all of it went. */
function emptyBuffer(): boolean {
  try {
    return Deno.stdout.writeSync(new Uint8Array()) === 0;
  } catch (error) {
    if (wouldBlock(error)) return false;
    throw error;
  }
}

/** How much of a piece Deno took, when writing it failed because it would block. */
function takenOf(piece: Uint8Array, error: unknown): number {
  if (!wouldBlock(error)) throw error;
  if (piece.length < LINE_BUFFER && piece.at(-1) !== LF) return piece.length;
  if (emptyBuffer()) return 0;
  throw new Error("a non-blocking socket took an unknown part of it; put `| cat` between");
}

export function sendInPiecesSync(bytes: Uint8Array, isTerminal: boolean): void {
  for (let sent = 0; sent < bytes.length;) {
    const piece = firstPiece(bytes.subarray(sent), isTerminal);
    try {
      sent += Deno.stdout.writeSync(piece);
    } catch (error) {
      sent += takenOf(piece, error);
      do waitToRetrySync(); while (!emptyBuffer());
    }
  }
}

/** Resolves to whether a write would have blocked. */
export async function sendInPieces(bytes: Uint8Array, isTerminal: boolean): Promise<boolean> {
  let hasWaited = false;
  for (let sent = 0; sent < bytes.length;) {
    const piece = firstPiece(bytes.subarray(sent), isTerminal);
    try {
      sent += await Deno.stdout.write(piece);
    } catch (error) {
      sent += takenOf(piece, error);
      do await waitToRetry(); while (!emptyBuffer());
      hasWaited = true;
    }
  }
  return hasWaited;
}
