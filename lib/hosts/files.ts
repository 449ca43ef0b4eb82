// The one module that touches files, in the role of `@std/fs`.

import { basename, dirname, join } from "node:path";
import { causeOf, UserError } from "../core/errors.ts";
import { LF } from "../core/lines.ts";
import { writeAll } from "./stdio.ts";

const CHUNK_SIZE = 65536;

/** Runs a file operation, and words its failure for the user. */
function attempt<Result>(action: string, path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw new UserError(`cannot ${action} ${path}: ${causeOf(error)}`);
  }
}

function statIfPresent(path: string): Deno.FileInfo | undefined {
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

/** Opens a file to write, making its folder if that is missing. */
function openToWrite(path: string, options: Deno.OpenOptions): Deno.FsFile {
  // Deno would drop the slash, and make a file where a folder was meant.
  if (path.endsWith("/")) throw new Error("Is a directory");
  try {
    return Deno.openSync(path, { ...options, create: true });
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    Deno.mkdirSync(dirname(path), { recursive: true });
    return Deno.openSync(path, { ...options, create: true });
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

/** A file piece by piece, in one reused buffer. A missing file or a device has no pieces. */
export async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  const info = statIfPresent(path);
  if (!info || info.isCharDevice) return;
  if (!info.isFile && !info.isDirectory) throw new Error("it is not a regular file");
  using file = await Deno.open(path);
  const buffer = new Uint8Array(CHUNK_SIZE);
  for (let length; (length = await file.read(buffer)) !== null;) yield buffer.subarray(0, length);
}

function endsMidLine(file: Deno.FsFile): boolean {
  if (file.statSync().size === 0) return false;
  const last = new Uint8Array(1);
  file.seekSync(-1, Deno.SeekMode.End);
  file.readSync(last);
  return last[0] !== LF;
}

/** Appends a whole line and syncs it. After a torn last line, it starts a new one. */
export async function appendLine(path: string, line: string): Promise<void> {
  using file = openToWrite(path, { read: true, append: true });
  // The lock keeps another writer's half-done line from looking torn. Some file systems have none.
  await file.lock(true).catch(() => {});
  writeAll(file, new TextEncoder().encode(`${endsMidLine(file) ? "\n" : ""}${line}\n`));
  if (file.statSync().isFile) file.syncDataSync();
}

/** Replaces a file so that, whenever the process dies, it is either all old or all new. */
export function writeAtomically(path: string, bytes: Uint8Array): void {
  attempt("write", path, () => {
    const old = statIfPresent(path);
    const target = old ? Deno.realPathSync(path) : path;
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
