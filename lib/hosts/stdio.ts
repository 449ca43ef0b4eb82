import { causeOf, OutputClosed, UserError } from "../core/errors.ts";

/** In UTF-8, for one UTF-16 unit of a string. */
const MOST_BYTES_PER_UNIT = 3;
const RETRY_MS = 5;

interface SyncWriter {
  writeSync(bytes: Uint8Array): number;
}

/** A parent process can leave a shared pipe or terminal in non-blocking mode. */
function wouldBlock(error: unknown): boolean {
  return error instanceof Error &&
    (error.name === "WouldBlock" || /os error (11|35)\b/.test(error.message));
}

export function writeAll(writer: SyncWriter, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writer.writeSync(bytes.subarray(written));
    } catch (error) {
      if (!wouldBlock(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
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

function outputError(error: unknown): Error {
  if (error instanceof Deno.errors.BrokenPipe) return new OutputClosed();
  return new UserError(`cannot write the output: ${causeOf(error)}`);
}

/** Does one asynchronous read or write, again and again while the file is not ready. */
async function whenReady<Result>(operation: () => Promise<Result>): Promise<Result> {
  while (true) {
    try {
      return await operation();
    } catch (error) {
      if (!wouldBlock(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * Stdout, gathered so that a long piped game makes few system calls. It is gathered as bytes:
 * strings that outlive a garbage collection make V8 grow its heap.
 */
export class Stdout {
  readonly #encoder = new TextEncoder();
  #buffer = new Uint8Array();
  /** The other buffer, which a write in progress may be reading. */
  #spare = new Uint8Array();
  #length = 0;
  #sending?: Promise<void>;

  write(data: string | Uint8Array): void {
    const most = this.#length + data.length * (typeof data === "string" ? MOST_BYTES_PER_UNIT : 1);
    if (most > this.#buffer.length) {
      const larger = new Uint8Array(2 * most);
      larger.set(this.#buffer.subarray(0, this.#length));
      this.#buffer = larger;
    }
    const free = this.#buffer.subarray(this.#length);
    if (typeof data === "string") this.#length += this.#encoder.encodeInto(data, free).written;
    else {
      free.set(data);
      this.#length += data.length;
    }
  }

  /** Sends what is gathered. While a full pipe holds it up, signal listeners still run. */
  async drain(): Promise<void> {
    while (this.#sending) await this.#sending;
    if (this.#length === 0) return;
    this.#sending = this.#send(this.#take()).finally(() => this.#sending = undefined);
    await this.#sending;
  }

  /** Sends what is gathered at once, unless that would have to wait behind a `drain`. */
  flush(): void {
    try {
      if (!this.#sending) writeAll(Deno.stdout, this.#take());
    } catch (error) {
      throw outputError(error);
    }
  }

  #take(): Uint8Array {
    const gathered = this.#buffer.subarray(0, this.#length);
    [this.#buffer, this.#spare, this.#length] = [this.#spare, this.#buffer, 0];
    return gathered;
  }

  async #send(bytes: Uint8Array): Promise<void> {
    try {
      for (let sent = 0; sent < bytes.length;) {
        sent += await whenReady(() => Deno.stdout.write(bytes.subarray(sent)));
      }
    } catch (error) {
      throw outputError(error);
    }
  }
}

/** Reads into `buffer`. It is asynchronous because no signal listener runs during `readSync`. */
export async function readStdin(buffer: Uint8Array): Promise<Uint8Array | null> {
  try {
    const length = await whenReady(() => Deno.stdin.read(buffer));
    return length === null ? null : buffer.subarray(0, length);
  } catch (error) {
    throw new UserError(`cannot read the input: ${causeOf(error)}`);
  }
}
