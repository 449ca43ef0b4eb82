// Applies one edit from the desk to a file of decisions, as that file is on disk now.

import { v } from "../../core/schema.ts";
import { MarksFolder } from "../../marking/marks_folder.ts";

export { Conflict } from "../../marking/grading/fields.ts";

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

export function saveEdit(out: string, edit: Edit): void {
  const marks = new MarksFolder(out);
  marks.markOf(edit.student);
  if (edit.setting === "submission") marks.confirm(edit.student, edit.stamp);
  else marks.save(edit.student, edit);
}
