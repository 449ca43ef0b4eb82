// Confines programs by running them as a user who owns nothing. It is for root in a container that
// allows no namespaces. Such a program still has the network, and can read what any user can.

import { randomInt } from "node:crypto";
import { lstatSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { isPresent, makeFolder, realPathOf, tryStat, walk } from "../../hosts/files.ts";
import { readProcFile } from "../linux/threads.ts";
import { MachineFault } from "../machine_fault.ts";
import { type Enclose, supervisorProgram } from "./enclosure.ts";
import { searchPathOf } from "./tools.ts";

/** Above the ids that systems hand out, and within the 65,536 that a container may be limited to. */
const IDS = [61_000, 65_000] as const;
const OPEN_TO_ALL = ["/tmp", "/var/tmp", "/dev/shm", "/dev/mqueue", "/run/lock"];
const [STICKY, OTHERS_WRITE, OTHERS_ENTER] = [0o1000, 0o002, 0o001];

function modeOf(path: string): number {
  return (Deno.statSync(path).mode ?? 0) & 0o7777;
}

function foldersAbove(path: string): string[] {
  return dirname(path) === path ? [] : [...foldersAbove(dirname(path)), dirname(path)];
}

/** The folders that keep other users from a path. */
function closedAbove(path: string): string[] {
  return foldersAbove(realPathOf(path)).filter((folder) => !(modeOf(folder) & OTHERS_ENTER));
}

export function isOpenToOthers(path: string): boolean {
  return isPresent(path) && closedAbove(path).length === 0;
}

/** Only our own temporary folders are opened, and only to pass through. */
function openWayTo(path: string): void {
  for (const folder of closedAbove(path)) {
    if (dirname(folder) !== realPathOf(tmpdir()) || !basename(folder).startsWith("reprise-")) {
      throw new MachineFault(
        `programs run as another user here, who cannot enter ${folder} to reach ${path}`,
      );
    }
    Deno.chmodSync(folder, modeOf(folder) | OTHERS_ENTER);
  }
}

/** Closes a path to other users, with what its links lead to and any Git history that holds it. */
function hide(path: string): void {
  const entries = tryStat(path)?.isDirectory ? [...walk(path)] : [];
  const links = entries.filter(({ isSymlink }) => isSymlink).map((link) => link.path);
  const histories = foldersAbove(realPathOf(path)).map((folder) => join(folder, ".git"));
  for (const secret of [path, ...links, ...histories].filter(isOpenToOthers)) {
    if (modeOf(secret) & 0o077) Deno.chmodSync(secret, modeOf(secret) & ~0o077);
  }
}

/** Where our output goes to a file, no other user may write to it or put another in its place. */
function protectOutput(): void {
  if (!tryStat("/proc/self/fd/1")?.isFile) return;
  const file = Deno.readLinkSync("/proc/self/fd/1");
  for (const path of [...foldersAbove(file), file].filter(isPresent)) {
    const mode = modeOf(path);
    if (mode & OTHERS_WRITE && !(mode & STICKY)) Deno.chmodSync(path, mode & ~OTHERS_WRITE);
  }
}

/** What a build has made is for its games to read, and for none to change. */
function makeReadOnly(home: string): void {
  for (
    const { path } of [{ path: home, isSymlink: false }, ...walk(home)].filter((entry) =>
      !entry.isSymlink
    )
  ) {
    Deno.chownSync(path, 0, 0);
    Deno.chmodSync(path, modeOf(path) & 0o100 ? 0o755 : 0o644);
  }
}

function removeFilesOf(user: number): void {
  for (const folder of new Set([...OPEN_TO_ALL, tmpdir()].filter(isPresent))) {
    for (const { name } of Deno.readDirSync(folder)) {
      const path = join(folder, name);
      if (ownerOf(path) === user) rmSync(path, { recursive: true, force: true });
    }
  }
}

/** Other programs' temporary files come and go while they are looked at. */
function ownerOf(path: string): number | undefined {
  return lstatSync(path, { throwIfNoEntry: false })?.uid;
}

function unusedId(): number {
  const accounts = `${readProcFile("/etc/passwd")}${readProcFile("/etc/group")}`;
  while (true) {
    const id = randomInt(...IDS);
    if (!accounts.includes(`:${id}:`)) return id;
  }
}

/** Whether this process may become another user, and still stop that user's processes. */
export function canChangeUser(): boolean {
  const [CHOWN, DAC_OVERRIDE, FOWNER, KILL, SETGID, SETUID] = [0, 1, 3, 5, 6, 7];
  const rights = /^CapEff:\s*\w*(\w\w)$/m.exec(readProcFile("/proc/self/status") ?? "")?.[1] ?? "0";
  const isMapped = (readProcFile("/proc/self/uid_map") ?? "0 0 65536").trim().split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number))
    .some(([first, , count]) => first <= IDS[0] && first + count >= IDS[1]);
  return Deno.uid() === 0 && isMapped &&
    [CHOWN, DAC_OVERRIDE, FOWNER, KILL, SETGID, SETUID].every((bit) =>
      parseInt(rights, 16) >> bit & 1
    );
}

/** Each cell has a user of its own. What is hidden stays closed, since another run may rely on that. */
export function asOtherUser(hidden: readonly string[]): Enclose {
  try {
    hidden.forEach(hide);
    protectOutput();
  } catch (error) {
    throw new UserError(`cannot keep other users from ${hidden.join(" and ")}: ${causeOf(error)}`);
  }
  return ({ view, home, spare, pin }) => {
    const user = unusedId();
    const temporary = join(spare, "tmp");
    makeFolder(temporary, 0o700);
    Deno.chownSync(temporary, user, user);
    [home, temporary, ...view.readable ?? []].forEach(openWayTo);
    // The original lies in a folder that is closed to other users.
    const library = pin && join(spare, basename(pin.library));
    if (library) Deno.copyFileSync(pin.library, library);
    return {
      library,
      command: [supervisorProgram(), `${user}`],
      env: { HOME: home, TMPDIR: temporary, PATH: searchPathOf(view.tools ?? []) },
      user,
      cleanUp() {
        if (isPresent(home)) makeReadOnly(home);
        removeFilesOf(user);
      },
    };
  };
}
