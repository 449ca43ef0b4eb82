import { causeOf, OutputClosed, UserError } from "./errors.ts";

const BUFFER_SIZE = 65536;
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

/**
 * Stdout, with text gathered so that a long piped game makes few system calls. It is gathered as
 * bytes: strings that outlive a garbage collection make V8 grow its heap.
 */
export class Stdout {
  readonly #encoder = new TextEncoder();
  readonly #buffer: Uint8Array;
  #length = 0;

  constructor(buffered: boolean) {
    this.#buffer = new Uint8Array(buffered ? BUFFER_SIZE : 0);
  }

  write(data: string | Uint8Array): void {
    if (typeof data !== "string") {
      this.flush();
      return this.#send(data);
    }
    const { read, written } = this.#encoder.encodeInto(data, this.#buffer.subarray(this.#length));
    this.#length += written;
    if (read < data.length) this.write(this.#encoder.encode(data.slice(read)));
  }

  flush(): void {
    const gathered = this.#buffer.subarray(0, this.#length);
    this.#length = 0;
    this.#send(gathered);
  }

  #send(bytes: Uint8Array): void {
    try {
      writeAll(Deno.stdout, bytes);
    } catch (error) {
      if (error instanceof Deno.errors.BrokenPipe) throw new OutputClosed();
      throw new UserError(`cannot write the output: ${causeOf(error)}`);
    }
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
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
