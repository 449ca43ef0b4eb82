import { cString, libc, O_CLOEXEC, O_RDONLY } from "./libc.ts";

/** Beyond this many, files are opened for each read: a program may have any number of threads. */
const MOST_KEPT_OPEN = 48;
const BUFFER = new Uint8Array(16384);
const DECODER = new TextDecoder();

export interface Thread {
  readonly pid: number;
  readonly tid: number;
  /** Its folder in /proc. */
  readonly path: string;
}

/** Reads /proc. It keeps files open, because opening one costs more than reading it again. */
export class Proc {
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

  text(path: string): string | undefined {
    const bytes = this.bytes(path, BUFFER.length);
    return bytes && DECODER.decode(bytes);
  }

  /** The threads of a process and of all its descendants. */
  threads(root: number): Thread[] {
    const threads: Thread[] = [];
    const pids = [root];
    for (const pid of pids) {
      for (const tid of this.#threadIds(pid)) {
        const path = `/proc/${pid}/task/${tid}`;
        threads.push({ pid, tid, path });
        const children = this.text(`${path}/children`);
        if (children) pids.push(...children.trim().split(" ").map(Number));
      }
    }
    return threads;
  }

  /** The fields of `stat` from the third on. The second is a name, which may hold anything. */
  status(path: string): string[] | undefined {
    const text = this.text(`${path}/stat`);
    return text?.slice(text.lastIndexOf(")") + 2).split(" ", 18);
  }

  close(): void {
    for (const fd of this.#open.values()) libc.close(fd);
    this.#open.clear();
  }

  #threadIds(pid: number): number[] {
    if (this.status(`/proc/${pid}/task/${pid}`)?.[17] === "1") return [pid];
    try {
      return Array.from(Deno.readDirSync(`/proc/${pid}/task`), ({ name }) => Number(name));
    } catch {
      return [];
    }
  }
}
