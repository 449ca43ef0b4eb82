// What a program did to its folder, as the sections that end a golden.

import { Buffer, isUtf8 } from "node:buffer";
import { join, relative, sep } from "node:path";
import { sha256 } from "../../hosts/sha256.ts";
import { count, printable } from "../../core/text.ts";
import { sameBytes } from "../../hosts/encoding.ts";
import { isPresent, MB, readFile, tryStat, walk, type WalkEntry } from "../../hosts/files.ts";
import { LARGEST_FILE_MB } from "../../hosts/memory.ts";
import { escapeWildcards, fitsPattern } from "../compare/wildcard.ts";
import { heading } from "../transcript/file_sections.ts";
import { type DrivenSettings, WHOLE_FOLDER } from "../transcript/settings.ts";
import type { Masks } from "./masks.ts";

/** Beyond these, a golden holds a file's digest. Nobody would read the file itself there. */
const MOST_TEXT_BYTES = MB;
const MOST_HEX_BYTES = 4096;
/** What the comparison of lines overlooks: a byte order mark, CR, and how lines and the file end. */
const UNSEEN = /^\ufeff|^\n|\r| \n|\n\n$|[^\n]$/;

export interface WrittenFiles {
  /** Each file's part of the golden, by its path. */
  readonly sections: ReadonlyMap<string, string>;
  /** A file that `# compare:` names, and that is not there. */
  readonly missing?: string;
}

/**
 * A file's part of the golden, in which every byte counts. One that `# compare:` names is held as
 * the first transcripts held it: whole, and with no count of its bytes.
 */
function fileSection(path: string, bytes: Uint8Array, masks: Masks, isNamed: boolean): string {
  const isText = isUtf8(bytes) && (isNamed || !bytes.includes(0));
  const text = Buffer.from(bytes).toString(isText ? "utf8" : "latin1");
  const masked = Buffer.from(masks.apply(text), isText ? "utf8" : "latin1");
  // A program can store a password in any form, so no file of such a session is spelt out.
  const isLarge = !isNamed && masked.length > (isText ? MOST_TEXT_BYTES : MOST_HEX_BYTES);
  if (isLarge || masks.hasPasswords) {
    return `${heading(path, "SHA-256")}${sha256(masked)}\n`;
  }
  if (!isText) {
    return heading(path, "hex") + (isNamed ? bytes : masked).toHex().replace(/.{1,32}/g, "$&\n");
  }
  if (isNamed) return heading(path) + text.replace(/^\ufeff/, "");
  const size = UNSEEN.test(text) ? `(${count(masked.length, "byte")})\n` : "";
  return heading(path) + text.replace(/(?<=[^\n])$/, "\n") + size;
}

/** Whether `# compare: except` leaves out a path, or a folder above it. */
export function isExcepted(path: string, exceptions: readonly string[]): boolean {
  return exceptions.some((name) => fitsPattern(name, path) || fitsPattern(`${name}/[..]`, path));
}

/** The folder that a program ran in, beside the one that `# files:` filled it from. */
export class ProgramFolder {
  constructor(readonly path: string, readonly source: string | undefined, readonly masks: Masks) {}

  writtenFiles({ compare, except }: Pick<DrivenSettings, "compare" | "except">): WrittenFiles {
    const isWhole = compare.includes(WHOLE_FOLDER);
    // A path that is named beside the whole folder is spared by its exceptions.
    const isLeftOut = (path: string): boolean =>
      isExcepted(path, except) && !compare.some((name) => `${name}/`.startsWith(`${path}/`));
    const sections: [string, string][] = [];
    let missing: string | undefined;
    for (const name of isWhole ? [WHOLE_FOLDER] : compare) {
      const path = join(this.path, name);
      if (isWhole || tryStat(path)?.isDirectory) {
        const changes = [...this.#changesUnder(name, isLeftOut)];
        for (const change of changes.sort(([a], [b]) => a < b ? -1 : 1)) sections.push(change);
        continue;
      }
      const bytes = readFile(path, LARGEST_FILE_MB);
      if (bytes) sections.push([name, fileSection(name, bytes, this.masks, true)]);
      else missing ??= name;
    }
    return {
      sections: new Map(
        sections.map(([name, text]) => [name, escapeWildcards(this.masks.apply(text))]),
      ),
      missing,
    };
  }

  *#changesUnder(
    folder: string,
    isLeftOut: (path: string) => boolean,
  ): Generator<[string, string]> {
    const { path: root, source, masks } = this;
    const nameIn = (top: string, { path }: WalkEntry): string =>
      masks.apply(printable(relative(top, path).replaceAll(sep, "/")));
    const entriesIn = (top: string, enter?: (entry: WalkEntry) => boolean): Iterable<WalkEntry> =>
      walk(join(top, folder), {
        select: (entries) => entries.filter((entry) => !isLeftOut(nameIn(top, entry))),
        enter,
        onError: () => {},
      });

    for (const entry of entriesIn(root)) {
      const name = nameIn(root, entry);
      const section = this.#changeTo(name, entry);
      if (section) yield [name, section];
    }
    if (source === undefined) return;
    const copyOf = ({ path }: WalkEntry): Deno.FileInfo | undefined =>
      tryStat(join(root, relative(source, path)));
    for (const entry of entriesIn(source, (entry) => copyOf(entry)?.isDirectory === true)) {
      const name = nameIn(source, entry);
      if (isPresent(entry.path) && !copyOf(entry)) yield [name, heading(name, "removed")];
    }
  }

  /** The section of an entry that is not as it was copied in. */
  #changeTo(name: string, { path, isFile, isDirectory, isSymlink }: WalkEntry): string | undefined {
    const original = this.source && join(this.source, relative(this.path, path));
    const before = original ? tryStat(original) : undefined;
    if (isSymlink) return `${heading(name, "link")}${printable(Deno.readLinkSync(path))}\n`;
    if (isDirectory) {
      const isEmpty = walk(path, { onError: () => {} }).next().done;
      return isEmpty && !before?.isDirectory ? heading(name, "empty folder") : undefined;
    }
    const bytes = isFile ? tryToRead(path) : undefined;
    if (!bytes) return heading(name, "not readable");
    const isSame = original && before?.size === bytes.length &&
      sameBytes(bytes, tryToRead(original) ?? new Uint8Array());
    return isSame ? undefined : fileSection(name, bytes, this.masks, false);
  }
}

function tryToRead(path: string): Uint8Array | undefined {
  try {
    return readFile(path, LARGEST_FILE_MB);
  } catch {
    return undefined;
  }
}
