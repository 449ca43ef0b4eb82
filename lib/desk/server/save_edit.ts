// Applies one edit from the desk to a file of decisions, as that file is on disk now.

import { dirname, join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { v, validate } from "../../core/schema.ts";
import { inspect, openToWrite } from "../../hosts/files.ts";
import { readJsonFile } from "../../hosts/json_file.ts";
import { readClassRecord } from "../../marking/folder/class_record.ts";
import { decisionFiles, phrasesPath } from "../../marking/folder/decision_files.ts";
import { writeOutput } from "../../marking/folder/output.ts";
import {
  CLASS_DECISIONS,
  type ClassDecisions,
  DECISIONS,
  type Decisions,
  restsOnWork,
} from "../../marking/grading/decisions.ts";
import { type Field, textOf, withText } from "../fields.ts";

export const EDIT = v.object({
  /** Their folder, or empty for the whole class. */
  student: v.string(),
  setting: v.string(),
  entry: v.optional(v.string()),
  /** What the field showed before. */
  was: v.string(),
  text: v.string(),
  /** The submission that the page showed. */
  stamp: v.optional(v.string()),
});

export type Edit = v.InferOutput<typeof EDIT>;

/** Another tab or an editor has changed the same field since the page showed it. */
export class Conflict extends UserError {
  constructor(readonly now: string) {
    super(now === "" ? "it was cleared elsewhere" : `it was changed elsewhere, to "${now}"`);
  }
}

function pathOf(out: string, student: string): string {
  if (student === "") return phrasesPath(out);
  if (!readClassRecord(out)?.students.some(({ folder }) => folder === student)) {
    throw new UserError("the class has no such student");
  }
  const files = decisionFiles(out);
  return files.find(student) ?? join(files.folder, `${student}.json`);
}

/** A file's new name outlasts a power cut only once its folder is synced too. */
function syncFolders(...folders: string[]): void {
  for (const path of Deno.build.os === "windows" ? [] : folders) {
    using folder = Deno.openSync(path);
    folder.syncSync();
  }
}

/** Throws, and writes nothing, if the file cannot be read or the edit does not fit. */
export function saveEdit(out: string, { student, setting, entry, was, text, stamp }: Edit): void {
  // A second `review` may be writing the same file.
  using lock = openToWrite(join(out, ".judged", "decisions.lock"), { write: true });
  lock.lockSync(true);

  const path = pathOf(out, student);
  const schema: v.GenericSchema<unknown, Decisions & ClassDecisions> = student === ""
    ? CLASS_DECISIONS
    : DECISIONS;
  const before = inspect(path) ? readJsonFile(path, "file", schema) : {};
  const field = [setting, entry] as Field;
  const edited = (text: string): typeof before =>
    validate(withText(before, field, text), "this", schema);
  const after = edited(text);
  const now = textOf(before, field);
  if (now === textOf(after, field)) return;
  if (now !== was && now !== textOf(edited(was), field)) throw new Conflict(now);

  const isFirst = !restsOnWork(before) && restsOnWork(after);
  const whole = { version: 1, ...after, ...isFirst ? { submission: stamp } : {} };
  writeOutput(path, `${JSON.stringify(whole, null, 2)}\n`);
  syncFolders(dirname(path), dirname(dirname(path)));
}
