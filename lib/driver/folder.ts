// The folder that a driven program runs in. Copying is here and not in hosts/files.ts, because
// `node:fs` is slow to load and a game needs no copy.

import { cpSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { causeOf, UserError } from "../core/errors.ts";
import { makeFolder, statIfPresent, TemporaryFolder } from "../hosts/files.ts";

/** Copies what a folder holds, following links, less what `filter` refuses. */
export function copyFolder(from: string, to: string, filter?: (path: string) => boolean): void {
  cpSync(from, to, { recursive: true, dereference: true, filter });
}

/** The program runs in `home`. Beside it is room for files that the program should not find. */
export class RunFolder extends TemporaryFolder {
  readonly home: string = join(this.path, "home");

  constructor() {
    // These names all have one length, so the program's stack always starts at the same address.
    super(undefined, () => mkdtempSync(join(Deno.realPathSync(tmpdir()), "reprise-")));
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
}
