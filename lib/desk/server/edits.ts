// One edit from the desk, turned into a decision, an answer or a mended file.

import { join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { v } from "../../core/schema.ts";
import { readFile } from "../../hosts/files.ts";
import { mendedFolder } from "../../marking/folder/mended.ts";
import { Conflict, type Field, textOf } from "../../marking/grading/fields.ts";
import type { Mark, MarkingScheme } from "../../marking/grading/marks.ts";
import type { MarksFolder } from "../../marking/marks_folder.ts";
import { shownText, storedText } from "../fields.ts";

const LARGEST_MENDED_MB = 1;
const SETTINGS = ["points", "verdicts", "comment", "lines", "due", "late-days", "attempt"] as const;

export const EDIT = v.object({
  /** As `Subject` has it, in JSON. */
  field: v.pipe(
    v.string(),
    v.parseJson(),
    v.tuple([
      v.string(),
      v.picklist([...SETTINGS, "confirm", "mended", "answers"]),
      v.optional(v.string()),
    ]),
  ),
  /** What the field showed before. */
  was: v.string(),
  text: v.string(),
  /** Stands for the work that the page showed. */
  stamp: v.string(),
});

export type Edit = v.InferOutput<typeof EDIT>;

/** Throws if another tab or an editor has changed the field since the page showed it. */
export function checkUnchanged(now: string, { was, text }: Edit): void {
  if (now !== was && now !== text) throw new Conflict(now);
}

function handedIn(folder: MarksFolder, id: string, path: string): string {
  const source = folder.sourcesOf(id).find((source) => source.path === path);
  if (!source) throw new UserError("the work has no such file now");
  return source.text;
}

/** As a browser's text box holds it. */
function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** A file as the marker has mended it, or else as it was handed in. */
export function mendedText(folder: MarksFolder, id: string, path: string): string {
  const original = handedIn(folder, id, path);
  const bytes = readFile(join(mendedFolder(folder.out, id), path), LARGEST_MENDED_MB);
  return withLineFeeds(bytes ? new TextDecoder().decode(bytes) : original);
}

function mend(folder: MarksFolder, id: string, path: string, edit: Edit): void {
  checkUnchanged(mendedText(folder, id, path), edit);
  const isAsHandedIn = edit.text === withLineFeeds(handedIn(folder, id, path));
  folder.mend(id, path, isAsHandedIn ? undefined : edit.text);
}

/** Saves an edit of this student's, and gives its text as the field will show it. */
export function saveEdit(
  folder: MarksFolder,
  mark: Mark,
  edit: Edit,
  scheme: MarkingScheme,
): string {
  const { field: [id, setting, entry], stamp } = edit;
  if (setting === "confirm") folder.confirm(id, stamp);
  else if (setting === "mended") mend(folder, id, entry ?? "", edit);
  else if (setting !== "answers") {
    const field: Field = [setting, entry];
    const text = storedText(mark, field, edit.text, scheme);
    const [stored, shown] = [textOf(mark.written ?? {}, field), shownText(mark, field)];
    // The page may hold the earlier value as it was typed, such as `7,50`.
    const isAsShown = edit.was === shown || stored === text ||
      stored === earlierText(mark, field, edit.was, scheme);
    if (!isAsShown && mark.written) throw new Conflict(shown);
    folder.save(id, { setting, entry, was: stored, text, stamp });
    return shownText(folder.markOf(id) ?? mark, field);
  }
  return edit.text;
}

function earlierText(mark: Mark, field: Field, was: string, scheme: MarkingScheme): string {
  try {
    return storedText(mark, field, was, scheme);
  } catch {
    return was;
  }
}
