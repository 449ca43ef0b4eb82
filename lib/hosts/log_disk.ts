// Reading and appending to a log that other games may be using at the same moment.

import { fstatSync } from "node:fs";
import { LF } from "../core/lines.ts";
import { openToWrite, statIfPresent, tryStat } from "./files.ts";
import { writeAll } from "./stdio.ts";

const CHUNK_SIZE = 65536;

/** Runs between two tries for a lock. It may throw, to give up. */
export type LockWait = () => Promise<void>;

async function lock(file: Deno.FsFile, exclusive: boolean, wait: LockWait): Promise<void> {
  const tryLock = (): boolean => {
    try {
      return file.tryLockSync(exclusive);
    } catch {
      // Some file systems have no locks.
      return true;
    }
  };
  while (!tryLock()) await wait();
}

/** The device and inode of the file behind a descriptor. */
export function streamIdentity(fd: number): string | undefined {
  try {
    const { dev, ino } = fstatSync(fd);
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

/** Whether stdout or stderr goes to this file, and so would write over a line in it. */
export function takesOutput(path: string): boolean {
  const info = tryStat(path);
  return !!info?.isFile && !!info.ino &&
    [1, 2].map(streamIdentity).includes(`${info.dev}:${info.ino}`);
}

export function exists(path: string): boolean {
  return statIfPresent(path) !== undefined;
}

/**
 * A log piece by piece, in one reused buffer. A missing file or a device has no pieces. With
 * `wait`, it is read under a lock.
 */
export async function* readChunks(path: string, wait?: LockWait): AsyncGenerator<Uint8Array> {
  const info = statIfPresent(path);
  if (!info || info.isCharDevice) return;
  if (!info.isFile && !info.isDirectory) throw new Error("it is not a regular file");
  using file = await Deno.open(path);
  if (wait) await lock(file, false, wait);
  const buffer = new Uint8Array(CHUNK_SIZE);
  for (let length; (length = await file.read(buffer)) !== null;) yield buffer.subarray(0, length);
}

function endsMidLine(file: Deno.FsFile): boolean {
  if (file.statSync().size === 0) return false;
  const last = new Uint8Array(1);
  file.seekSync(-1, Deno.SeekMode.End);
  file.readSync(last);
  return last[0] !== LF;
}

/** Appends a whole line and syncs it. After a torn last line, it starts a new one. */
export async function appendLine(
  path: string,
  line: string,
  wait: LockWait,
  folderMode?: number,
): Promise<void> {
  if (takesOutput(path)) throw new Error("the output goes there too");
  using file = openToWrite(path, { read: true, append: true }, folderMode);
  const { isFile, isFifo } = file.statSync();
  // A line in a pipe would be gone when we close it.
  if (isFifo) throw new Error("it is not a regular file");
  // The lock keeps another writer's half-done line from looking torn.
  if (isFile) await lock(file, true, wait);
  writeAll(file, new TextEncoder().encode(`${endsMidLine(file) ? "\n" : ""}${line}\n`));
  if (isFile) file.syncDataSync();
}
