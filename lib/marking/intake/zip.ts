// The one module that reads zip archives.

import { Reader, Uint8ArrayReader, ZipReader } from "npm:@zip.js/zip.js@2.25.1";
import type { FileEntry } from "npm:@zip.js/zip.js@2.25.1";
import { isClutter, leadsOutside, type TreeEntry } from "./entry.ts";

const MOST_ENTRIES = 100_000;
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

/** Takes no more room than the entry declares: one that holds more is an error. */
async function inflate(entry: FileEntry): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  await entry.getData(
    new WritableStream<Uint8Array>({
      write(chunk): void {
        bytes.set(chunk, filled);
        filled += chunk.length;
      },
    }),
  );
  return bytes;
}

/** The entries of an archive, given by its path or its bytes, without clutter. */
export async function zipEntries(source: string | Uint8Array): Promise<TreeEntry[]> {
  const reader = typeof source === "string" ? new FileReader(source) : new Uint8ArrayReader(source);
  const entries: TreeEntry[] = [];
  for await (const entry of new ZipReader(reader, OPTIONS).getEntriesGenerator()) {
    // Some Windows programs write backslashes.
    const path = entry.filename.normalize().split(/[/\\]/)
      .filter((name, index) => name !== "." && (name !== "" || index === 0));
    if (path.join("") === "" || (path.some(isClutter) && !leadsOutside(path))) continue;
    const isFolder = entry.directory || entry.filename.endsWith("\\");
    entries.push({
      path,
      kind: isFolder ? "folder" : entry.symlink ? "link" : "file",
      size: entry.uncompressedSize,
      isExecutable: entry.executable,
      read: () => inflate(entry as FileEntry),
    });
    if (entries.length > MOST_ENTRIES) throw new Error(`it has over ${MOST_ENTRIES} entries`);
  }
  return entries;
}
