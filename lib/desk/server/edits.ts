// One edit from the desk, turned into a decision, an answer or a mended file.

import { UserError } from "../../core/errors.ts";
import { recordOf, v } from "../../core/schema.ts";
import { changesBy, mendedFolders, readMended } from "../../marking/folder/mended.ts";
import { Conflict, type Field, textOf } from "../../marking/grading/fields.ts";
import type { Mark, MarkingScheme, MendedFile } from "../../marking/grading/marks.ts";
import type { MarksFolder } from "../../marking/marks_folder.ts";
import { shownText, storedText, textToMend } from "../fields.ts";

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

const OUTDATED = v.pipe(v.string(), v.parseJson(), recordOf(v.string()));

export type Edit = v.InferOutput<typeof EDIT>;

/** Throws if another tab or an editor has changed the field since the page showed it. */
export function checkUnchanged(now: string, { was, text }: Edit): void {
  if (now !== was && now !== text) throw new Conflict(now);
}

/** The changes in a student's folder of mended files as it is now, whether judged or not. */
export function mendedNow(folder: MarksFolder, id: string): MendedFile[] {
  const files = folder.sourcesOf(id)
    .map(({ path, text }) => ({
      path,
      bytes: new TextEncoder().encode(text),
      isExecutable: false,
    }));
  return changesBy(readMended(mendedFolders(folder.out).pathOf(id)), files);
}

function mend(folder: MarksFolder, id: string, path: string, edit: Edit): void {
  const source = folder.sourcesOf(id).find((source) => source.path === path);
  if (!source) throw new UserError("the work has no such file now");
  checkUnchanged(textToMend(source, mendedNow(folder, id)), edit);
  folder.mend(id, path, edit.text === textToMend(source, []) ? undefined : edit.text);
}

/** Saves an edit of this student's, and gives its text as the field will show it. */
export function saveEdit(
  folder: MarksFolder,
  mark: Mark,
  edit: Edit,
  scheme: MarkingScheme,
): string {
  const { field: [id, setting, entry], stamp } = edit;
  if (setting === "confirm") {
    if (edit.text === "waiting") folder.unconfirm(id, v.parse(OUTDATED, entry));
    else folder.confirm(id, stamp);
  } else if (setting === "mended") mend(folder, id, entry ?? "", edit);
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
