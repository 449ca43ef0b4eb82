// Working with files and folders, in the role of `@std/fs`. Other modules call Deno only for what
// that package leaves to it, such as reading or removing one file.

import { basename, dirname, join, resolve, sep } from "node:path";
import { causeOf, UserError } from "../core/errors.ts";
import { writeAll } from "./stdio.ts";

/** Runs a file operation, and words its failure for the user. */
function attempt<Result>(action: string, path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw new UserError(`cannot ${action} ${path}: ${causeOf(error)}`);
  }
}

export function statIfPresent(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

export function inspect(path: string): Deno.FileInfo | undefined {
  return attempt("read", path, () => statIfPresent(path));
}

/** What is at a path. Any error counts as nothing, for callers that only look around. */
export function glanceAt(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

export function isPresent(path: string): boolean {
  return glanceAt(path) !== undefined;
}

export function isRunnable(path: string): boolean {
  const info = glanceAt(path);
  return info?.isFile === true && (Deno.build.os === "windows" || (info.mode! & 0o111) !== 0);
}

/** Whether a path is a folder or lies under it, going by their names alone. */
export function isWithin(path: string, folder: string): boolean {
  return (path + sep).startsWith(join(folder, sep));
}

/** Makes a folder, and those above it, unless it is there. */
export function makeFolder(path: string, mode?: number): void {
  Deno.mkdirSync(path, { recursive: true, mode });
}

/** The file that a path names, even if it is a link to a file that is not made yet. */
function followLinks(path: string): string {
  if (statIfPresent(path)) return Deno.realPathSync(path);
  try {
    const target = Deno.readLinkSync(path);
    return followLinks(resolve(Deno.realPathSync(dirname(path)), target));
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return path;
    throw error;
  }
}

/** Opens a file to write, making its folder if that is missing. */
export function openToWrite(
  path: string,
  options: Deno.OpenOptions,
  folderMode?: number,
): Deno.FsFile {
  // Deno would drop the slash, and make a file where a folder was meant.
  if (path.endsWith("/")) throw new Error("Is a directory");
  try {
    return Deno.openSync(path, { ...options, create: true });
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    makeFolder(dirname(path), folderMode);
    return Deno.openSync(followLinks(path), { ...options, create: true });
  }
}

/** A whole file, or undefined if there is none. One over the limit is refused unread. */
export function readFile(path: string, limitMb: number): Uint8Array | undefined {
  return attempt("read", path, () => {
    const info = statIfPresent(path);
    if (!info) return undefined;
    if (!info.isFile) throw new Error("it is not a regular file");
    if (info.size > limitMb * 2 ** 20) throw new Error(`it is over the limit of ${limitMb} MB`);
    return Deno.readFileSync(path);
  });
}

/** Replaces a file so that, whenever the process dies, it is either all old or all new. */
export function writeAtomically(path: string, bytes: Uint8Array): void {
  attempt("write", path, () => {
    const old = statIfPresent(path);
    const target = followLinks(path);
    const draft = join(dirname(target), `.${basename(target).slice(0, 40)}.${Deno.pid}.tmp`);
    using file = Deno.createSync(draft);
    try {
      if (old?.mode && Deno.build.os !== "windows") Deno.chmodSync(draft, old.mode);
      writeAll(file, bytes);
      file.syncDataSync();
      Deno.renameSync(draft, target);
    } catch (error) {
      Deno.removeSync(draft);
      throw error;
    }
  });
}

/** Starts a file afresh, and its folder too. Returns a function that writes straight to it. */
export function startTextFile(path: string): (text: string) => void {
  const file = attempt("write", path, () => openToWrite(path, { write: true, truncate: true }));
  return (text) => attempt("write", path, () => writeAll(file, new TextEncoder().encode(text)));
}

/** Every file under a folder, in a fixed order. Links to folders are not followed: they can loop. */
export function* walk(folder: string, onError: (error: UserError) => void): Generator<string> {
  let entries: Deno.DirEntry[] = [];
  try {
    entries = attempt("read", folder, () => [...Deno.readDirSync(folder)]);
  } catch (error) {
    onError(error as UserError);
  }
  for (const entry of entries.sort((a, b) => a.name < b.name ? -1 : 1)) {
    const path = join(folder, entry.name);
    if (entry.isDirectory) yield* walk(path, onError);
    else yield path;
  }
}

/** A new empty folder, and the function that removes it with all that it holds. */
export function temporaryFolder(): { path: string; remove: () => void } {
  const path = attempt(
    "make",
    "a temporary folder",
    () => Deno.makeTempDirSync({ prefix: "reprise-" }),
  );
  const remove = (): void => {
    if (statIfPresent(path)) Deno.removeSync(path, { recursive: true });
  };
  return { path, remove };
}
