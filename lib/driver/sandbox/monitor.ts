// The kernel limits threads and the size of a file. This enforces the limits on a cell's totals.

import { setPriority } from "node:os";
import { MB, tryStat, walk } from "../../hosts/files.ts";
import { readProcFile, statOf, type Thread, threadsUnder } from "../linux/threads.ts";
import { LIMITS } from "./limits.ts";

const LOOK_EVERY_MS = 125;
const LOWEST_PRIORITY = 19;
const MOST_BUSY_THREADS = 2;

/** Processes and files come and go while they are looked at. */
function unlessGone<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function memoryOf(pid: number): number {
  const status = readProcFile(`/proc/${pid}/status`) ?? "";
  return status.matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm)
    .reduce((sum, [, kb]) => sum + Number(kb) * 1024, 0);
}

/** The size of the open files that have no name, such as shared memory. Each counts once. */
function namelessBytes(pids: readonly number[]): number {
  const files = pids.flatMap((pid) => {
    const open = walk(`/proc/${pid}/fd`, { onError() {} });
    return [...open].flatMap(({ path }) => tryStat(path) ?? []);
  }).filter(({ isFile, nlink }) => isFile && nlink === 0);
  const sizes = new Map(files.map(({ dev, ino, size }) => [`${dev} ${ino}`, size]));
  return sizes.values().reduce((sum, size) => sum + size, 0);
}

/** A folder that its owner cannot list could hide any amount, so it is opened up. */
function sizeOf(path: string): number {
  const { size, mode, isDirectory } = Deno.lstatSync(path);
  if (isDirectory && (mode! & 0o500) !== 0o500) Deno.chmodSync(path, 0o700);
  return isDirectory ? 0 : size;
}

function isOverfull(folder: string): boolean {
  let [files, bytes] = [0, unlessGone(() => sizeOf(folder)) ?? 0];
  for (const { path } of walk(folder, { onError() {} })) {
    bytes += unlessGone(() => sizeOf(path)) ?? 0;
    if (++files > LIMITS.files || bytes > LIMITS.folderMb * MB) return true;
  }
  return false;
}

function limitPassed(threads: readonly Thread[], folder: string): string | undefined {
  const pids = [...new Set(threads.map(({ pid }) => pid))];
  if (pids.length > LIMITS.processes) return `${LIMITS.processes} processes`;
  const memory = pids.reduce((sum, pid) => sum + memoryOf(pid), namelessBytes(pids));
  if (memory > LIMITS.memoryMb * MB) return `${LIMITS.memoryMb} MB of memory`;
  return isOverfull(folder) ? `${LIMITS.folderMb} MB or ${LIMITS.files} files on disk` : undefined;
}

/** A cell that takes many cores could otherwise slow another one into a timeout. */
function slowIfGreedy(threads: readonly Thread[]): void {
  const busy = threads.filter(({ path }) => statOf(path, readProcFile).state === "R");
  if (busy.length <= MOST_BUSY_THREADS) return;
  for (const { tid } of busy) unlessGone(() => setPriority(tid, LOWEST_PRIORITY));
}

/** Watches what a supervisor has started, and its folder, until the result is disposed of. */
export function monitor(
  supervisor: number,
  folder: string,
  onPassed: (limit: string) => void,
): Disposable {
  const timer = setInterval(() => {
    const threads = threadsUnder(supervisor, readProcFile).slice(1);
    const limit = limitPassed(threads, folder);
    if (limit) onPassed(limit);
    else slowIfGreedy(threads);
  }, LOOK_EVERY_MS);
  Deno.unrefTimer(timer);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
