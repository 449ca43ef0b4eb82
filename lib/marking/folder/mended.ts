// mended/NAME/: the marker's own corrections to work that almost builds.

import { join, relative, sep } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { inspect, MB, walk } from "../../hosts/files.ts";
import type { SubmittedFile } from "../../judge/file_kinds.ts";
import { isClutter } from "../../judge/submission/entry.ts";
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
  const files: SubmittedFile[] = [];
  let total = 0;
  try {
    const entries = walk(folder, {
      select: (all) =>
        all.filter(({ name, isDirectory }) =>
          !isClutter(name, isDirectory) && !LEFT_OVER.test(name)
        ),
    });
    for (const { path } of entries) {
      const { isFile, size, mode } = Deno.statSync(path);
      if (!isFile) continue;
      if ((total += size) > MOST_MB * MB) throw new Error(`they are over ${MOST_MB} MB`);
      files.push({
        path: relative(folder, path).split(sep).join("/").normalize(),
        bytes: Deno.readFileSync(path),
        isExecutable: ((mode ?? 0) & 0o100) !== 0,
      });
    }
  } catch (error) {
    throw new UserError(`the mended files in ${folder} cannot be read: ${causeOf(error)}`);
  }
  return files;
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
