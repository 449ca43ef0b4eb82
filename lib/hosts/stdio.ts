import { causeOf, UserError } from "../core/errors.ts";

const RETRY_MS = 5;

interface SyncWriter {
  writeSync(bytes: Uint8Array): number;
}

/** A parent process can leave a shared pipe or terminal in non-blocking mode. */
export function wouldBlock(error: unknown): boolean {
  return error instanceof Error &&
    (error.name === "WouldBlock" || /os error (11|35)\b/.test(error.message));
}

export function waitToRetry(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

export function waitToRetrySync(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
}

/** For files and stderr, where a write that would block writes nothing. Not for stdout. */
export function writeAll(writer: SyncWriter, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writer.writeSync(bytes.subarray(written));
    } catch (error) {
      if (!wouldBlock(error)) throw error;
      waitToRetrySync();
    }
  }
}

export function writeStderr(text: string): void {
  try {
    writeAll(Deno.stderr, new TextEncoder().encode(text));
  } catch {
    // There is nowhere left to report it, and the game can go on without.
  }
}

/** Reads into `buffer`. It is asynchronous because no signal listener runs during `readSync`. */
export async function readStdin(buffer: Uint8Array): Promise<Uint8Array | null> {
  while (true) {
    try {
      const length = await Deno.stdin.read(buffer);
      return length === null ? null : buffer.subarray(0, length);
    } catch (error) {
      if (!wouldBlock(error)) throw new UserError(`cannot read the input: ${causeOf(error)}`);
      await waitToRetry();
    }
  }
}
