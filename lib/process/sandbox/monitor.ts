// The kernel limits each process and each file. This enforces the limits on a sandbox as a whole.

import { setPriority } from "node:os";
import { MB, walk } from "../../hosts/files.ts";
import { childrenOf, readProcFile, statOf, threadsOf, threadsUnder } from "../linux/threads.ts";
import { LIMITS } from "./limits.ts";

const LOOK_EVERY_MS = 250;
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

function isOverfull(folder: string): boolean {
  let [files, bytes] = [0, 0];
  for (const { path, isDirectory } of walk(folder, { onError() {} })) {
    if (!isDirectory) bytes += unlessGone(() => Deno.lstatSync(path).size) ?? 0;
    if (++files > LIMITS.files || bytes > LIMITS.folderMb * MB) return true;
  }
  return false;
}

function enforceLimits(root: number, folder: string): void {
  const threads = threadsUnder(root, readProcFile);
  const pids = [...new Set(threads.map(({ pid }) => pid))];
  const memory = pids.reduce((sum, pid) => sum + memoryOf(pid), 0);
  if (pids.length > LIMITS.processes || memory > LIMITS.memoryMb * MB || isOverfull(folder)) {
    // Everything in a sandbox dies with its first process.
    return unlessGone(() => Deno.kill(root, "SIGKILL"));
  }
  const busy = threads.filter(({ path }) => statOf(path, readProcFile).state === "R");
  if (busy.length <= MOST_BUSY_THREADS) return;
  // A sandbox that takes many cores could otherwise slow another one into a timeout.
  for (const { tid } of busy) unlessGone(() => setPriority(tid, LOWEST_PRIORITY));
}

/** Monitors the sandbox that this process is about to start on a folder, for as long as it runs. */
export function monitor(folder: string): void {
  const isTheSandbox = (pid: number): boolean | undefined =>
    readProcFile(`/proc/${pid}/cmdline`)?.includes(`\0--chdir\0${folder}\0`);
  let root: number | undefined;
  const timer = setInterval(() => {
    const children = threadsOf(Deno.pid, readProcFile)
      .flatMap((thread) => childrenOf(thread, readProcFile));
    root ??= children.find(isTheSandbox);
    if (root !== undefined && children.includes(root)) enforceLimits(root, folder);
    else clearInterval(timer);
  }, LOOK_EVERY_MS);
  Deno.unrefTimer(timer);
}
