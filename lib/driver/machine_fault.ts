// What goes wrong on the machine says nothing about the program, so it is thrown.

import { statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { UserError } from "../core/errors.ts";
import { MB } from "../hosts/files.ts";
import type { Stop } from "./stop.ts";

/** With less room than this, a write may have failed a moment ago. */
const LEAST_FREE_BYTES = 2 * MB;
const LEAST_FREE_FILES = 32;

/** Such as a full disk, or a sandbox that would not start. The same run may work another time. */
export class MachineFault extends UserError {}

/** Throws a `MachineFault` if the disk on which programs are built and run is all but full. */
export function demandTemporarySpace(): void {
  const { bavail, bsize, files, ffree } = statfsSync(tmpdir());
  // Some file systems have no limit on the number of files, and report none.
  if (bavail * bsize >= LEAST_FREE_BYTES && (files === 0 || ffree >= LEAST_FREE_FILES)) return;
  throw new MachineFault(`the temporary folder ${tmpdir()} is full; make room, or set TMPDIR`);
}

/** Throws a `MachineFault` unless the way that a program stopped can be put down to the program. */
export function demandSoundMachine(stop: Stop): void {
  demandTemporarySpace();
  if (stop.kind !== "killed" || stop.signal !== "SIGKILL" || stop.limit) return;
  throw new MachineFault("something else killed the program; the machine may be out of memory");
}
