// The folder that a driven program runs in. Copying is here and not in hosts/files.ts, because
// `node:fs` is slow to load and a game needs no copy.

import { cpSync, mkdtempSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { causeOf, UserError } from "../core/errors.ts";
import { isPresent, makeFolder, statIfPresent, TemporaryFolder, walk } from "../hosts/files.ts";
import { MachineFault } from "./machine_fault.ts";

/** The time of all that a program finds at its start, so that a listing repeats. No pinned clock is earlier. */
const FIXED_TIME = new Date("2020-01-01T00:00:00Z");

/** The name of the file that holds a pin's state. */
export const PIN_FILE = "pin";

/** Copies what a folder holds, following links, less what `filter` refuses. */
export function copyFolder(from: string, to: string, filter?: (path: string) => boolean): void {
  cpSync(from, to, { recursive: true, dereference: true, filter });
}

/** The program runs in `home`. Beside it is room for files that the program should not find. */
export class RunFolder extends TemporaryFolder {
  readonly home: string = join(this.path, "home");

  constructor(parent: string = tmpdir()) {
    // These names all have one length, so the program's stack always starts at the same address.
    super(undefined, () => mkdtempSync(join(Deno.realPathSync(parent), "reprise-")));
    makeFolder(this.home);
  }

  /**
   * Links are copied as what they lead to, so that the program cannot change the originals. One that
   * leads nowhere, such as an editor's lock, is left out.
   */
  copyIn(files: string): void {
    try {
      const filter = (path: string): boolean => statIfPresent(path) !== undefined;
      copyFolder(files, this.home, filter);
    } catch (error) {
      throw new UserError(`cannot copy ${files}: ${causeOf(error)}`);
    }
  }

  /** Call this when all of the files are made, since each one changes the time of its folder. */
  fixTimes(): void {
    const inside = [...walk(this.home)].map(({ path }) => path);
    for (const path of [...inside, this.home, this.path]) {
      Deno.utimeSync(path, FIXED_TIME, FIXED_TIME);
    }
  }

  /** Writes a file beside `home` that any user may read, and gives its path. */
  keep(name: string, bytes: Uint8Array = new Uint8Array()): string {
    const path = join(this.path, name);
    try {
      // Truncating an earlier one would have ext4 write the new one to the disk.
      if (isPresent(path)) Deno.removeSync(path);
      Deno.writeFileSync(path, bytes, { mode: 0o644 });
      return path;
    } catch (error) {
      throw new MachineFault(`cannot write ${path}: ${causeOf(error)}`);
    }
  }

  /** Makes `home` as it was at first, and says whether that worked. */
  empty(): boolean {
    try {
      Deno.chmodSync(this.home, 0o755);
      for (const name of readdirSync(this.home)) {
        Deno.removeSync(join(this.home, name), { recursive: true });
      }
      return true;
    } catch {
      return false;
    }
  }
}
