import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { causeOf, UserError } from "../core/errors.ts";

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}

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

  /** Links are copied as what they lead to, so that the program cannot change the originals. */
  copyIn(files: string): void {
    try {
      cpSync(files, this.home, { recursive: true, dereference: true });
    } catch (error) {
      throw new UserError(`cannot copy ${files}: ${causeOf(error)}`);
    }
  }

  remove(): void {
    try {
      Deno.removeSync(this.root, { recursive: true });
    } catch (error) {
      if (error instanceof Deno.errors.NotFound && !existsSync(this.root)) return;
      // The program locked a folder, or a child of it was still writing as it died.
      unlock(this.root);
      rmSync(this.root, { recursive: true, force: true, maxRetries: 5, retryDelay: 10 });
    }
  }
}
