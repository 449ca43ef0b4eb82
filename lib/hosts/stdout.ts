import { causeOf, OutputClosed, UserError } from "../core/errors.ts";
import { sendInPieces, sendInPiecesSync } from "./stdout_pieces.ts";

/** In UTF-8, for one UTF-16 unit of a string. */
const MOST_BYTES_PER_UNIT = 3;
/** Past this much output, a faster way to send it is worth the time that it takes to load. */
const BULK_BYTES = 2 ** 20;

function outputError(error: unknown): Error {
  const { code } = error as { code?: string };
  if (error instanceof Deno.errors.BrokenPipe || code === "EPIPE") return new OutputClosed();
  return new UserError(`cannot write the output: ${causeOf(error)}`);
}

/** A way to send large writes whole. */
interface Bulk {
  send(bytes: Uint8Array): Promise<void>;
  close?(): void;
}

/** A file never blocks. */
async function sendToFile(bytes: Uint8Array): Promise<void> {
  for (let sent = 0; sent < bytes.length;) sent += await Deno.stdout.write(bytes.subarray(sent));
}

/** Node's socket goes past Deno's line buffer. It makes a pipe non-blocking until it is closed. */
async function openBulk(): Promise<Bulk> {
  const { Socket } = await import("node:net");
  try {
    const socket = new Socket({ fd: 1, readable: false }).on("error", () => {});
    // An error would close descriptor 1, and the next file to be opened would become stdout.
    socket._destroy = (error, done) => done(error);
    const { _handle } = socket as unknown as { _handle: { setBlocking(on: boolean): void } };
    return {
      send: (bytes) =>
        new Promise((resolve, reject) => {
          socket.write(bytes, (error) => error ? reject(socket.errored ?? error) : resolve());
        }),
      close: () => _handle.setBlocking(true),
    };
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_INVALID_FD_TYPE") return { send: sendToFile };
    throw error;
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
  readonly #isTerminal = Deno.stdout.isTerminal();
  #bytesBeforeBulk: number;
  #bulk?: Bulk;

  /** Only the owner of the process may change its pipe's mode, as it will be there to undo that. */
  constructor(isOwner: boolean) {
    const hasBulk = isOwner && !this.#isTerminal && Deno.build.os !== "windows";
    this.#bytesBeforeBulk = hasBulk ? BULK_BYTES : Infinity;
  }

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
      if (!this.#sending) sendInPiecesSync(this.#take(), this.#isTerminal);
    } catch (error) {
      throw outputError(error);
    }
  }

  /** Sends the rest, and leaves the pipe as others who share it expect it. */
  close(): void {
    try {
      this.flush();
    } finally {
      this.#bulk?.close?.();
    }
  }

  #take(): Uint8Array {
    const gathered = this.#buffer.subarray(0, this.#length);
    [this.#buffer, this.#spare, this.#length] = [this.#spare, this.#buffer, 0];
    return gathered;
  }

  async #send(bytes: Uint8Array): Promise<void> {
    try {
      this.#bytesBeforeBulk -= bytes.length;
      if (this.#bytesBeforeBulk < 0) await (this.#bulk ??= await openBulk()).send(bytes);
      // A pipe that was non-blocking already must stay so.
      else if (await sendInPieces(bytes, this.#isTerminal)) this.#bytesBeforeBulk = Infinity;
    } catch (error) {
      throw outputError(error);
    }
  }
}
