// It stands apart from hosts/files.ts because `node:fs` is slow to load, and a game needs no copy.

import { cpSync } from "node:fs";

/** Copies what a folder holds, following links, less what `filter` refuses. */
export function copyFolder(from: string, to: string, filter?: (path: string) => boolean): void {
  cpSync(from, to, { recursive: true, dereference: true, filter });
}
