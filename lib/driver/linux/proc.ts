import { cString, libc, O_CLOEXEC, O_RDONLY } from "./libc.ts";

/** Beyond this many, files are opened for each read: a program may have any number of threads. */
const MOST_KEPT_OPEN = 48;
const BUFFER = new Uint8Array(16384);
const DECODER = new TextDecoder();

/** Reads /proc. It keeps files open, because opening one costs more than reading it again. */
export class ProcFiles {
  readonly #open = new Map<string, number>();

  /** The bytes last until the next call. Undefined means gone, or not ours to see. */
  bytes(path: string, length: number, offset: bigint = 0n): Uint8Array | undefined {
    const kept = this.#open.get(path);
    const fd = kept ?? libc.open(cString(path), O_RDONLY | O_CLOEXEC);
    if (fd < 0) return undefined;
    const read = libc.pread(fd, BUFFER, BigInt(Math.min(length, BUFFER.length)), offset);
    // An open `mem` goes on showing the memory from before an exec.
    const isStale = read < 0 || offset > 0n;
    if (isStale || (kept === undefined && this.#open.size >= MOST_KEPT_OPEN)) {
      this.#open.delete(path);
      libc.close(fd);
    } else this.#open.set(path, fd);
    return read < 0 ? undefined : BUFFER.subarray(0, read);
  }

  readonly text = (path: string): string | undefined => {
    const bytes = this.bytes(path, BUFFER.length);
    return bytes && DECODER.decode(bytes);
  };

  close(): void {
    for (const fd of this.#open.values()) libc.close(fd);
    this.#open.clear();
  }
}
