import { renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { sameBytes } from "../../hosts/encoding.ts";
import { isPresent, makeFolder, readFile, writeAtomically } from "../../hosts/files.ts";
import { lockToWrite } from "./claim.ts";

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
  if (!old || !sameBytes(old, bytes)) writeAtomically(path, bytes);
}

/**
 * Renames what `grades` wrote, so that it does not look ready to upload once a grade may have
 * changed. It stays if it was made from the marks that have this hash. The caller holds `lockToWrite`.
 */
export function withdrawUpload(out: string, marksHash?: string): void {
  if (new TextDecoder().decode(readFile(join(out, UPLOAD_HASH), 1)) === marksHash) return;
  for (const name of UPLOADS) {
    const path = join(out, "upload", name);
    if (isPresent(path)) renameSync(path, join(out, "upload", OUT_OF_DATE + name));
  }
}

/** Replaces the upload with one that was made from the marks that have this hash. */
export function storeUpload(out: string, marksHash: string, csv: string, zip?: Uint8Array): void {
  using _lock = lockToWrite(out);
  for (const name of UPLOADS.flatMap((name) => [name, OUT_OF_DATE + name])) {
    rmSync(join(out, "upload", name), { force: true });
  }
  writeOutput(join(out, UPLOAD_HASH), marksHash);
  writeOutput(join(out, "upload", "grades.csv"), csv);
  if (zip) writeAtomically(join(out, "upload", "feedback.zip"), zip);
}
