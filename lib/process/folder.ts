import { mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { causeOf, UserError } from "../core/errors.ts";
import { statIfPresent } from "../hosts/files.ts";
import { copyFolder } from "./copy.ts";
import { removeFolder } from "./remove.ts";

/** A run's own folder, `home`, inside one that also holds what the program should not find. */
export class FreshFolder {
  readonly root: string;
  readonly home: string;

  constructor() {
    try {
      // The name is always as long, so that the program's stack always starts at the same address.
      this.root = mkdtempSync(join(Deno.realPathSync(tmpdir()), "reprise-"));
      this.home = join(this.root, "home");
      mkdirSync(this.home);
    } catch (error) {
      throw new UserError(`cannot make a temporary folder: ${causeOf(error)}`);
    }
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

  remove(): Promise<void> {
    return removeFolder(this.root);
  }
}
