// mended/NAME/: the marker's own corrections to work that almost builds.

import { join } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { inspect, MB } from "../../hosts/files.ts";
import type { SubmittedFile } from "../../judge/file_kinds.ts";
import { Limit } from "../../judge/submission/archive.ts";
import { fileEntry, folderEntries, isClutter } from "../../judge/submission/entry.ts";
import { laidOver } from "../../judge/submission/overlay.ts";
import { MOST_MB } from "../../judge/submission/submission.ts";
import type { MendedHashes } from "../grading/made_on.ts";
import type { MendedFile } from "../grading/marks.ts";
import { hashOf } from "../hash.ts";
import { StudentFiles } from "./decision_files.ts";
import { textsOf } from "./judged.ts";

/** What an editor or a trial build leaves beside a source. */
const LEFT_OVER = /~$|^#.*#$|\.(o|class|pyc|orig|bak)$|^a\.out$/;

export function mendedFolders(out: string): StudentFiles {
  return new StudentFiles(join(out, "mended"), "");
}

export function readMended(folder: string): SubmittedFile[] {
  if (!inspect(folder)) return [];
  const isLeftOut: typeof isClutter = (name, isFolder) =>
    isClutter(name, isFolder) || LEFT_OVER.test(name);
  const limit = new Limit(MOST_MB * MB, `they are over ${MOST_MB} MB`);
  try {
    return folderEntries(folder, isLeftOut).flatMap(({ path, kind: listed }) => {
      const { kind, size, isExecutable } = fileEntry(join(folder, ...path));
      // A link to a file counts, and a folder that could not be listed is listed as a file that fails.
      if (kind !== "file" && listed !== "file") return [];
      limit.add(size);
      const bytes = Deno.readFileSync(join(folder, ...path));
      return { path: path.join("/").normalize(), bytes, isExecutable };
    });
  } catch (error) {
    throw new UserError(`the mended files in ${folder} cannot be read: ${causeOf(error)}`);
  }
}

export function mendedHashes(files: readonly SubmittedFile[]): MendedHashes {
  return Object.fromEntries(files.map(({ path, bytes }) => [path, hashOf(bytes)]));
}

/** The texts that mending changes, under the paths that they are judged at. */
export function changesBy(
  mended: readonly SubmittedFile[],
  files: readonly SubmittedFile[],
): MendedFile[] {
  if (mended.length === 0) return [];
  const before = new Map(textsOf({ files }).map(({ path, text }) => [path, text]));
  return textsOf({ files: laidOver(mended, files) })
    .map(({ path, text }) => ({ path, before: before.get(path), after: text }))
    .filter(({ before, after }) => before !== after);
}
