import { dirname } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { makeFolder, readFile, writeAtomically } from "../../hosts/files.ts";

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
