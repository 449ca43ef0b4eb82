// Reads one student's files into memory, leaving out what is stale, and what leads outside.

import { posix } from "node:path";
import { causeOf } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { isZip, languageOf, type SubmittedFile } from "../file_kinds.ts";
import { leadsOutside, type TreeEntry } from "./entry.ts";
import { zipEntries } from "./zip.ts";
import { MB } from "../../hosts/files.ts";

export const MOST_MB = 64;
const MOST_FILES = 2000;
const DEEPEST_ZIP = 3;
const BUILT = /\.(o|obj|a|so|gch|exe|class|pyc)$/i;
const MEDIA = /\.(pdf|docx?|pptx?|png|jpe?g|gif|mp4|mov|mkv)$/i;
/** How the programs of Linux, macOS and Windows begin. */
const EXECUTABLE = /^(7f454c46|c[ef]faedfe|cafebabe|4d5a9000)/;

export interface Submission {
  readonly files: readonly SubmittedFile[];
  readonly remarks: readonly string[];
  /** The marker's adapter for it. */
  readonly adapter?: object;
}

function pathOf(entry: TreeEntry): string {
  return entry.path.join("/");
}

/** Counts what a submission would take, before any of it is read. */
class SizeLimit {
  #bytes = 0;
  #files = 0;

  async read(entry: TreeEntry): Promise<Uint8Array> {
    this.#bytes += entry.size;
    if (this.#bytes > MOST_MB * MB) throw new Error(`it unpacks to over ${MOST_MB} MB`);
    if (++this.#files > MOST_FILES) throw new Error(`it has over ${MOST_FILES} files`);
    return await entry.read().catch(rethrowNaming(entry));
  }
}

function rethrowNaming(entry: TreeEntry): (error: unknown) => never {
  return (error) => {
    throw new Error(`${quote(pathOf(entry))} cannot be read (${causeOf(error)})`);
  };
}

/** A zip beside sources is taken for a backup, and stays shut. */
async function openZips(
  given: readonly TreeEntry[],
  limit: SizeLimit,
): Promise<readonly TreeEntry[]> {
  let entries = given;
  for (let depth = 0; depth < DEEPEST_ZIP; depth++) {
    if (entries.some((entry) => languageOf(pathOf(entry)))) break;
    const opened: TreeEntry[][] = [];
    for (const entry of entries) {
      if (entry.kind !== "file" || !isZip(pathOf(entry))) opened.push([entry]);
      else {
        const inner = await zipEntries(await limit.read(entry)).catch(rethrowNaming(entry));
        const place = entries.length === 1 ? [] : pathOf(entry).replace(/\.zip$/i, "").split("/");
        opened.push(
          inner.map((each) =>
            leadsOutside(each.path) ? each : { ...each, path: [...place, ...each.path] }
          ),
        );
      }
    }
    entries = opened.flat();
  }
  return entries;
}

/** Throws an error that says why, if the submission is too large or cannot be read. */
export async function readSubmission(given: readonly TreeEntry[]): Promise<Submission> {
  const limit = new SizeLimit();
  const entries = await openZips(given, limit);
  const byPath = new Map(entries.map((entry) => [pathOf(entry), entry]));
  const files: SubmittedFile[] = [];
  const refused: string[] = [];

  /** A link becomes a copy of the submitted file that it names. */
  async function follow(entry: TreeEntry): Promise<TreeEntry | undefined> {
    if (entry.kind !== "link") return entry;
    const target = new TextDecoder().decode(await limit.read(entry));
    const found = byPath.get(posix.join(posix.dirname(pathOf(entry)), target));
    return !posix.isAbsolute(target) && found?.kind === "file" ? found : undefined;
  }

  for (const path of [...byPath.keys()].sort()) {
    const entry = byPath.get(path)!;
    if (entry.kind === "folder") continue;
    const file = leadsOutside(entry.path) ? undefined : await follow(entry);
    if (!file) refused.push(quote(path));
    else if (!BUILT.test(path) && !MEDIA.test(path) && !isZip(path)) {
      const bytes = await limit.read(file);
      const isStale = EXECUTABLE.test(bytes.subarray(0, 4).toHex());
      if (!isStale) files.push({ path, bytes, isExecutable: file.isExecutable });
    }
  }
  const listed = refused.slice(0, 3).join(", ") + (refused.length > 3 ? " and more" : "");
  const remark = `Refused, for leading outside the submission's own files: ${listed}.`;
  return { files, remarks: refused.length > 0 ? [remark] : [] };
}
