// Walks the tree of processes and threads in /proc. They come and go while they are looked at.

export interface Thread {
  readonly pid: number;
  readonly tid: number;
  /** Its folder in /proc. */
  readonly path: string;
}

/** Undefined means that the file is gone, or is not ours to see. */
export type ReadProcFile = (path: string) => string | undefined;

export function readProcFile(path: string): string | undefined {
  try {
    return Deno.readTextFileSync(path);
  } catch {
    return undefined;
  }
}

/** From a thread's `stat`. Its state is R if it runs, S if it sleeps, and Z if it has ended. */
export function statOf(path: string, read: ReadProcFile): { state?: string; threads: number } {
  const text = read(`${path}/stat`);
  // The fields start after the name, which may hold anything.
  const fields = text?.slice(text.lastIndexOf(")") + 2).split(" ", 18);
  return { state: fields?.[0], threads: Number(fields?.[17]) };
}

function threadsOf(pid: number, read: ReadProcFile): Thread[] {
  const thread = (tid: number): Thread => ({ pid, tid, path: `/proc/${pid}/task/${tid}` });
  // Most programs have one thread, and listing a folder is slow.
  if (statOf(thread(pid).path, read).threads === 1) return [thread(pid)];
  try {
    return Array.from(Deno.readDirSync(`/proc/${pid}/task`), ({ name }) => thread(Number(name)));
  } catch {
    return [];
  }
}

/** The processes that a thread has started. */
export function childrenOf({ path }: Pick<Thread, "path">, read: ReadProcFile): number[] {
  return read(`${path}/children`)?.match(/\d+/g)?.map(Number) ?? [];
}

/** The threads of a process and of all its descendants. */
export function threadsUnder(root: number, read: ReadProcFile): Thread[] {
  const threads = threadsOf(root, read);
  for (const thread of threads) {
    for (const pid of childrenOf(thread, read)) threads.push(...threadsOf(pid, read));
  }
  return threads;
}
