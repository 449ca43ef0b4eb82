// What a file is, by its name.

import { posix } from "node:path";

const SIDE_WORDS = ["old", "backup", "bak", "copy", "test\\w*", "temp", "template", "draft"];

/** One file of a submission. Its path has `/` between folders, and stays inside. */
export interface SubmittedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly isExecutable: boolean;
}

export function isMakefile(path: string): boolean {
  return /^(gnu)?makefile(\.txt)?$/i.test(posix.basename(path));
}

export function isReadme(path: string): boolean {
  return /^read_?me/i.test(posix.basename(path)) && !/\.(?!md|txt)\w+$/i.test(path);
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** An archive that can be opened here. */
export function isArchive(path: string): boolean {
  return /\.(zip|tar|tgz|tar\.gz)$/i.test(path);
}

/** An archive that cannot be opened here. */
export function isOtherArchive(path: string): boolean {
  return /\.(gz|bz2|xz|rar|7z)$/i.test(path) && !isArchive(path);
}

/** A test of whether a path has one of these words, each of which is a pattern. */
export function pathSays(words: readonly string[]): (path: string) => boolean {
  const pattern = new RegExp(`\\b(${words.join("|")})\\b`, "i");
  return (path) => words.length > 0 && pattern.test(path.replace(/[_\d]/g, " "));
}

/** Whether a path says that it is a backup or a test. */
export const isSideFile: (path: string) => boolean = pathSays(SIDE_WORDS);

/** A file's name without its folder and ending. */
export function stemOf(path: string): string {
  return posix.basename(path).replace(/(?<=.)(\.tar)?\.[^.]*$/, "");
}
