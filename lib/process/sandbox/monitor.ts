// The kernel limits each process and each file. This holds the limits on a sandbox as a whole.

import { setPriority } from "node:os";
import { LIMITS } from "./limits.ts";
import { MB } from "../../hosts/files.ts";

const LOOK_EVERY_MS = 250;
const LOWEST_PRIORITY = 19;
const MOST_BUSY = 2;

/** Processes and files come and go while they are looked at. */
function orElse<Value>(gone: Value, look: () => Value): Value {
  try {
    return look();
  } catch {
    return gone;
  }
}

function readProc(path: string): string {
  return orElse("", () => Deno.readTextFileSync(`/proc/${path}`));
}

function threadsOf(pid: number): number[] {
  return orElse([], () => [...Deno.readDirSync(`/proc/${pid}/task`)].map(({ name }) => +name));
}

function childrenOf(pid: number): number[] {
  return threadsOf(pid)
    .flatMap((thread) => readProc(`${pid}/task/${thread}/children`).match(/\d+/g) ?? [])
    .map(Number);
}

function family(pid: number): number[] {
  return [pid, ...childrenOf(pid).flatMap(family)];
}

function memoryOf(pid: number): number {
  const amounts = readProc(`${pid}/status`).matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm);
  return amounts.reduce((sum, [, kb]) => sum + Number(kb) * 1024, 0);
}

function isOverfull(folder: string): boolean {
  const waiting = [folder];
  let [files, bytes] = [0, 0];
  for (let next; (next = waiting.pop());) {
    const parent = next;
    const entries = orElse<Iterable<Deno.DirEntry>>([], () => Deno.readDirSync(parent));
    for (const { name, isDirectory } of entries) {
      if (isDirectory) waiting.push(`${parent}/${name}`);
      else bytes += orElse(0, () => Deno.lstatSync(`${parent}/${name}`).size);
      if (++files > LIMITS.files || bytes > LIMITS.folderMb * MB) return true;
    }
  }
  return false;
}

function police(top: number, folder: string): void {
  const pids = family(top);
  const memory = pids.reduce((sum, pid) => sum + memoryOf(pid), 0);
  if (pids.length > LIMITS.processes || memory > LIMITS.memoryMb * MB || isOverfull(folder)) {
    // Everything in a sandbox dies with its first process.
    return orElse(undefined, () => Deno.kill(top, "SIGKILL"));
  }
  const busy = pids.flatMap(threadsOf).filter((id) =>
    /^State:\s*R/m.test(readProc(`${id}/status`))
  );
  if (busy.length <= MOST_BUSY) return;
  // One that takes many cores gives way, so that it cannot slow another into a timeout.
  for (const id of busy) orElse(undefined, () => setPriority(id, LOWEST_PRIORITY));
}

/** Watches the sandbox that this process is about to start on a folder, for as long as it runs. */
export function watch(folder: string): void {
  let top: number | undefined;
  const timer = setInterval(() => {
    const children = childrenOf(Deno.pid);
    top ??= children.find((pid) => readProc(`${pid}/cmdline`).includes(`\0--chdir\0${folder}\0`));
    if (top !== undefined && children.includes(top)) police(top, folder);
    else clearInterval(timer);
  }, LOOK_EVERY_MS);
  Deno.unrefTimer(timer);
}
