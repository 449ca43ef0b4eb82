// The one module that reads and writes archives.

import { posix } from "node:path";
import {
  Reader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "npm:@zip.js/zip.js@2.25.1";
import { MB } from "../../hosts/files.ts";
import { isZip } from "../file_kinds.ts";
import { isClutter, leadsOutside, type TreeEntry } from "./entry.ts";

/** Clutter is not kept, but it takes time to pass over. */
const CLUTTER_SHARE = 1 / 16;
/** The fixed part of an entry's record in a zip's index. Its name and two more fields follow. */
const RECORD_BYTES = 46;
const RECORD_MARK = 0x504b0102;
/** Names that lead outside are refused one by one later, so that they spoil nothing else. */
const OPTIONS = { useWebWorkers: false, checkCrc32: true, filenameValidation: "tolerant" } as const;

/** Reads a large archive in place. */
class FileReader extends Reader<string> {
  constructor(readonly path: string) {
    super(path);
    this.size = Deno.statSync(path).size;
  }

  override readUint8Array(index: number, length: number): Promise<Uint8Array> {
    using file = Deno.openSync(this.path);
    file.seekSync(index, Deno.SeekMode.Start);
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - index)));
    return Promise.resolve(bytes.subarray(0, file.readSync(bytes) ?? 0));
  }
}

/** A limit that several archives share. */
export class Limit {
  #used = 0;

  constructor(readonly most: number, readonly complaint: string) {}

  add(amount: number): void {
    this.#used += amount;
    if (this.#used > this.most) throw new Error(this.complaint);
  }
}

export interface ArchiveLimits {
  readonly entries: Limit;
  /** A tar archive has no index, so all of it is unpacked in memory. */
  readonly tarBytes: Limit;
}

export function archiveLimits(entries: number, tarMb: number): ArchiveLimits {
  return {
    entries: new Limit(entries, `it has over ${entries} entries`),
    tarBytes: new Limit(tarMb * MB, `it unpacks to over ${tarMb} MB`),
  };
}

/** An entry's path, unless it is clutter. */
function pathToKeep(name: string, isFolder: boolean): string[] | undefined {
  // Some Windows programs write backslashes.
  const path = name.split(/[/\\]/)
    .filter((each, index) => each !== "." && (each !== "" || index === 0));
  const isLeftOut = path.join("") === "" || !leadsOutside(path) &&
      path.some((each, index) => isClutter(each, isFolder || index < path.length - 1));
  return isLeftOut ? undefined : path;
}

/** Counts a zip's entries by the names in its index, which is far quicker than to read each whole. */
function countEntries(index: Uint8Array, limit: Limit): void {
  const view = new DataView(index.buffer, index.byteOffset, index.length);
  const decoder = new TextDecoder();
  for (let at = 0; at + RECORD_BYTES <= index.length && view.getUint32(at) === RECORD_MARK;) {
    const [name, extra, comment] = [28, 30, 32].map((field) => view.getUint16(at + field, true));
    const path = decoder.decode(index.subarray(at + RECORD_BYTES, at + RECORD_BYTES + name));
    limit.add(pathToKeep(path, /[/\\]$/.test(path)) ? 1 : CLUTTER_SHARE);
    at += RECORD_BYTES + name + extra + comment;
  }
}

async function* zipEntries(
  source: string | Uint8Array,
  limits: ArchiveLimits,
): AsyncGenerator<TreeEntry> {
  const reader = typeof source === "string" ? new FileReader(source) : new Uint8ArrayReader(source);
  const zip = new ZipReader(reader, OPTIONS);
  let isCounted = false;
  for await (const entry of zip.getEntriesGenerator()) {
    if (!isCounted) {
      const start = zip.directoryOffset ?? 0;
      countEntries(await reader.readUint8Array(start, reader.size - start), limits.entries);
      isCounted = true;
    }
    const isFolder = entry.directory || entry.filename.endsWith("\\");
    const path = pathToKeep(entry.filename, isFolder);
    if (!path) continue;
    yield {
      path,
      kind: isFolder ? "folder" : entry.symlink ? "link" : "file",
      size: entry.uncompressedSize,
      isExecutable: entry.executable,
      modified: entry.lastModDate,
      // zip.js stops at the size that the entry declares, so one that holds more is an error.
      read: async () =>
        entry.directory ? new Uint8Array() : await entry.getData(new Uint8ArrayWriter()),
    };
  }
}

async function* tarEntries(
  source: string | Uint8Array,
  limits: ArchiveLimits,
): AsyncGenerator<TreeEntry> {
  // Its entry for servers unpacks with zlib, which passes over the zeros that macOS pads with.
  const { entries } = await import("npm:tar@8.2.0");
  const input = typeof source === "string" ? Deno.openSync(source).readable : source;
  for await (const entry of entries(input, { strict: true })) {
    const { type, linkpath = "", mode = 0 } = entry;
    limits.tarBytes.add(entry.size);
    const path = pathToKeep(entry.path, type === "Directory");
    limits.entries.add(path ? 1 : CLUTTER_SHARE);
    if (!path || !/^(|Old|Contiguous)File$|Link$|^Directory$/.test(type)) continue;
    // A hard link names its file from the top of the archive.
    const target = type === "Link" ? posix.relative(posix.dirname(entry.path), linkpath) : linkpath;
    const isLink = type.endsWith("Link");
    const bytes = isLink ? new TextEncoder().encode(target) : await entry.bytes();
    yield {
      path,
      kind: type === "Directory" ? "folder" : isLink ? "link" : "file",
      size: bytes.length,
      isExecutable: (mode & 0o100) !== 0,
      modified: entry.mtime,
      read: () => Promise.resolve(bytes),
    };
  }
}

/** The entries of the archive with this name, given by its path or its bytes, without clutter. */
export function archiveEntries(
  name: string,
  source: string | Uint8Array,
  limits: ArchiveLimits,
): Promise<TreeEntry[]> {
  return Array.fromAsync((isZip(name) ? zipEntries : tarEntries)(source, limits));
}

export async function zipOf(
  files: readonly (readonly [string, Uint8Array])[],
): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, bytes] of files) await writer.add(path, new Uint8ArrayReader(bytes));
  return await writer.close();
}
