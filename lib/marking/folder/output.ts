import { renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { isPresent, makeFolder, readFile, writeAtomically } from "../../hosts/files.ts";

const UPLOADS = ["grades.csv", "feedback.zip"];
const OUT_OF_DATE = "out-of-date-";
const UPLOAD_HASH = join(".judged", "class", "upload.txt");

/** A file that is right already keeps its date, which then tells whose feedback changed. */
export function writeOutput(path: string, text: string): void {
  const bytes = new TextEncoder().encode(text);
  try {
    makeFolder(dirname(path));
  } catch (error) {
    throw new UserError(`cannot make the folder ${dirname(path)}: ${causeOf(error)}`);
  }
  const old = readFile(path, Infinity);
  if (old?.length === bytes.length && old.every((byte, index) => byte === bytes[index])) return;
  writeAtomically(path, bytes);
}

/**
 * Renames what `grades` wrote, so that it does not look ready to upload once a grade may have
 * changed. It stays if it was made from the marks that have this hash.
 */
export function withdrawUpload(out: string, marksHash?: string): void {
  if (new TextDecoder().decode(readFile(join(out, UPLOAD_HASH), 1)) === marksHash) return;
  for (const name of UPLOADS) {
    const path = join(out, "upload", name);
    if (isPresent(path)) renameSync(path, join(out, "upload", OUT_OF_DATE + name));
  }
}

export function noteUpload(out: string, marksHash: string): void {
  writeOutput(join(out, UPLOAD_HASH), marksHash);
  for (const name of UPLOADS) rmSync(join(out, "upload", OUT_OF_DATE + name), { force: true });
}
