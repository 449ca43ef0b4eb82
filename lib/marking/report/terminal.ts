import { join } from "node:path";
import { count, joinLines, printable } from "../../core/text.ts";
import type { Paint } from "../../tui/style.ts";
import { idsWith, type Mark, type MarkSheet, needingALook } from "../grading/marks.ts";

const WIDEST_NAME = 60;

/** A finished student, in columns that suit the whole class. */
export function studentLine(
  mark: Mark,
  students: readonly { name: string }[],
  paint: Paint,
): string {
  const width = Math.min(WIDEST_NAME, Math.max(...students.map(({ name }) => name.length)));
  const [failed, unread] = [idsWith(mark.judgement, "fail"), idsWith(mark.judgement, "unread")];
  const findings = [
    failed.length > 0 ? paint(`fails ${failed.join(", ")}`, "red") : "",
    unread.length > 0 ? paint(`${unread.length} unread`, "yellow") : "",
  ].filter(Boolean).join("; ") || paint("passes", "green");
  const [points, open] = [mark.points, mark.open].map((amount) => String(amount).padStart(3));
  return `${printable(mark.student.name).padEnd(width)}  ${points} points ${
    paint(`${open} open`, "dim")
  }  ${findings}\n`;
}

export function closingLines(
  { marks, waiting }: MarkSheet,
  unchanged: number,
  out: string,
  paint: Paint,
): string {
  const judged = marks.length - unchanged;
  const looks = needingALook(marks).length;
  return joinLines([
    ...judged > 0 ? [""] : [],
    `${
      paint(`Marked ${count(marks.length, "submission")}`, "bold")
    }: ${judged} judged, ${unchanged} unchanged.` +
    (looks > 0 ? ` ${looks} ${looks === 1 ? "needs" : "need"} a look.` : ""),
    ...waiting > 0 ? [`Stopped with ${waiting} to go. The same command carries on from here.`] : [],
    `Open ${paint(printable(join(out, "index.html")), "cyan")}, or ${
      printable(join(out, "marks.csv"))
    } in a spreadsheet.`,
  ]);
}
