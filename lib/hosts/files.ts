// Working with files and folders, in the role of `@std/fs`. Other modules call Deno only for what
// that package leaves to it, such as reading or removing one file.

import { basename, dirname, join, resolve, sep } from "node:path";
import { causeOf, UserError } from "../core/errors.ts";
import type { Lifetime } from "./lifetime.ts";
import { writeAll } from "./stdio.ts";

export const MB = 2 ** 20;
const MOST_LINKS = 40;
const TRIES_TO_REMOVE = 20;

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
export function tryStat(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

export function isPresent(path: string): boolean {
  return tryStat(path) !== undefined;
}

export function isRunnable(path: string): boolean {
  const info = tryStat(path);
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

/** The absolute path with no link in it, even of a file that is not made yet. */
export function realPathOf(path: string, linksFollowed: number = 0): string {
  if (isPresent(path)) return Deno.realPathSync(path);
  const whole = resolve(path);
  if (dirname(whole) === whole || linksFollowed > MOST_LINKS) return whole;
  const real = join(realPathOf(dirname(whole), linksFollowed), basename(whole));
  try {
    return realPathOf(resolve(dirname(real), Deno.readLinkSync(real)), linksFollowed + 1);
  } catch {
    return real;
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
    return Deno.openSync(realPathOf(path), { ...options, create: true });
  }
}

/** A whole file, or undefined if there is none. One over the limit is refused unread. */
export function readFile(path: string, limitMb: number): Uint8Array | undefined {
  return attempt("read", path, () => {
    const info = statIfPresent(path);
    if (!info) return undefined;
    if (!info.isFile) throw new Error("it is not a regular file");
    if (info.size > limitMb * MB) throw new Error(`it is over the limit of ${limitMb} MB`);
    return Deno.readFileSync(path);
  });
}

/** Replaces a file so that, whenever the process dies, it is either all old or all new. */
export function writeAtomically(path: string, bytes: Uint8Array): void {
  writeTogether([[path, bytes]]);
}

/** The same for files that belong together. On a full disk, none of them is replaced. */
export function writeTogether(files: readonly (readonly [string, Uint8Array])[]): void {
  using drafts = new DisposableStack();
  const renames = files.map(([path, bytes], index) =>
    attempt("write", path, () => {
      const old = statIfPresent(path);
      const target = realPathOf(path);
      const draft = join(
        dirname(target),
        `.${basename(target).slice(0, 40)}.${Deno.pid}.${index}.tmp`,
      );
      using file = Deno.createSync(draft);
      drafts.defer(() => void (isPresent(draft) && Deno.removeSync(draft)));
      if (old?.mode && Deno.build.os !== "windows") Deno.chmodSync(draft, old.mode);
      writeAll(file, bytes);
      file.syncDataSync();
      return () => attempt("write", path, () => Deno.renameSync(draft, target));
    })
  );
  for (const rename of renames) rename();
}

/** Starts a file afresh, and its folder too. Returns a function that writes straight to it. */
export function startTextFile(path: string): (text: string) => void {
  const file = attempt("write", path, () => openToWrite(path, { write: true, truncate: true }));
  return (text) => attempt("write", path, () => writeAll(file, new TextEncoder().encode(text)));
}

export interface WalkEntry extends Deno.DirEntry {
  /** It starts with the walk's folder as that was given, unless that is `.`. */
  readonly path: string;
}

export interface WalkOptions {
  /** Picks, from the entries of one folder, those to visit. */
  readonly select?: (entries: WalkEntry[]) => WalkEntry[];
  /** Whether to go into an entry. By default it goes into folders, but not links: they can loop. */
  readonly enter?: (entry: WalkEntry) => boolean;
  /** Is told of a folder that cannot be read. Without it, the walk throws. */
  readonly onError?: (error: unknown, folder: string) => void;
  /** Visits all of one depth before the next. */
  readonly breadthFirst?: boolean;
}

/** Everything under a folder, by name. A folder is read only after it has been yielded. */
export function* walk(root: string, options: WalkOptions = {}): Generator<WalkEntry> {
  const { select, enter = (entry) => entry.isDirectory, onError, breadthFirst } = options;
  function entriesOf(folder: string): WalkEntry[] {
    const prefix = folder === "." ? "" : folder.endsWith(sep) ? folder : folder + sep;
    try {
      const entries = [...Deno.readDirSync(folder)].sort((a, b) => a.name < b.name ? -1 : 1)
        .map((entry) => ({ ...entry, path: prefix + entry.name }));
      return select?.(entries) ?? entries;
    } catch (error) {
      if (!onError) throw error;
      onError(error, folder);
      return [];
    }
  }

  const unfinished = [entriesOf(root).values()];
  while (unfinished.length > 0) {
    const { value: entry } = unfinished[0].next();
    if (!entry) {
      unfinished.shift();
      continue;
    }
    yield entry;
    if (enter(entry)) unfinished[breadthFirst ? "push" : "unshift"](entriesOf(entry.path).values());
  }
}

function unlock(folder: string): void {
  Deno.chmodSync(folder, 0o700);
  for (const { path, isDirectory } of walk(folder)) if (isDirectory) Deno.chmodSync(path, 0o700);
}

/**
 * Removes a folder that a program had. It may have locked parts of it, and a child of it may go on
 * writing for a moment as it dies. What still cannot be removed is left: it is no reason to fail.
 */
export async function removeFolder(folder: string): Promise<void> {
  for (let tries = 0; tries < TRIES_TO_REMOVE; tries++) {
    try {
      if (tries > 0 && Deno.lstatSync(folder).isDirectory) unlock(folder);
      return Deno.removeSync(folder, { recursive: true });
    } catch {
      const isLeft = await Deno.lstat(folder).then(() => true, () => false);
      if (!isLeft) return;
      await new Promise((resolve) => setTimeout(resolve, tries));
    }
  }
}

/** A new empty folder. It is removed when it is disposed of, or when this process exits. */
export class TemporaryFolder implements AsyncDisposable {
  /** It has no link in it. */
  readonly path: string;
  readonly #withdraw?: () => void;

  /** `make` is for a caller that cares how the folder is named. */
  constructor(
    lifetime?: Lifetime,
    make: () => string = () => Deno.makeTempDirSync({ prefix: "reprise-" }),
  ) {
    this.path = attempt("make", "a temporary folder", () => Deno.realPathSync(make()));
    this.#withdraw = lifetime?.atExit(() => removeFolder(this.path));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await removeFolder(this.path);
    this.#withdraw?.();
  }
}
