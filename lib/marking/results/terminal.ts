import { join } from "node:path";
import type { Host } from "../../core/host.ts";
import { count, joinLines, printable } from "../../core/text.ts";
import { commandLine } from "../../hosts/terminal.ts";
import { type Paint, painter } from "../../tui/style.ts";
import type { ClassRecord } from "../folder/class_record.ts";
import { policyInWords } from "../grading/late.ts";
import { idsWith, type Mark, type MarkSheet, needingALook } from "../grading/marks.ts";
import { classQuestions } from "../grading/questions.ts";
import { LAYOUTS } from "../intake/layouts.ts";

const WIDEST_NAME = 60;
const NOTHING_IS_DUE = "There is no --due, so late work loses no points.";
const DUE_IS_NEEDED =
  "The site says that some work is late. Give --due, or --due none if that costs nothing.";

/** What the class is marked by, which is not all on this command line. */
export function openingLines(
  { assignmentPath, layout, settings, scheme, students }: ClassRecord,
): string {
  const { due, isNeverLate, zone, times, rubric, starter, build, exec, timeout } = settings;
  const named = new Set(scheme.rubric.flatMap(({ checks }) => Object.keys(checks)));
  // A test that is added later is easily forgotten in a rubric of the teacher's own.
  const unnamed = scheme.checks.map(({ id }) => id)
    .filter((id) => assignmentPath && id !== "build" && !named.has(id));
  const remembered = Object.entries({
    "Times": times?.path,
    "Rubric": rubric?.path,
    "Not in the rubric, so worth no points": unnamed.join(", "),
    "Starter code": starter?.path,
    "Adapters": settings.adapters,
    "Built with": build,
    "Started with": exec,
    "Seconds for an answer": timeout,
  });
  const isAnyLate = students.some(({ attempts }) => attempts.at(-1)?.siteSays === "late");
  return joinLines([
    `Layout: ${layout}${layout === "plain" ? "" : ` (${LAYOUTS[layout].title})`}`,
    ...due
      ? [`Due: ${due}, in the time zone ${zone}`, `Late work loses ${policyInWords(scheme.late)}.`]
      : [],
    ...(times || isAnyLate) && !due
      ? [isAnyLate && !isNeverLate ? DUE_IS_NEEDED : NOTHING_IS_DUE]
      : [],
    ...remembered.flatMap(([label, text]) => text ? `${label}: ${printable(text)}` : []),
    "",
  ]);
}

/** A finished student, in columns that suit the whole class. Their id tells namesakes apart. */
export function studentLine(
  mark: Mark,
  students: readonly { id: string }[],
  paint: Paint,
): string {
  const width = Math.min(WIDEST_NAME, Math.max(...students.map(({ id }) => id.length)));
  const [failed, unread] = [idsWith(mark.judgement, "fail"), idsWith(mark.judgement, "unread")];
  const findings = [
    failed.length > 0 ? paint(`fails ${failed.join(", ")}`, "red") : "",
    unread.length > 0 ? paint(`${unread.length} unread`, "yellow") : "",
  ].filter(Boolean).join("; ") || paint("passes", "green");
  const days = mark.isLateOpen ? "maybe" : mark.lateDays && count(mark.lateDays, "day");
  const late = days ? paint(`; ${days} late`, "yellow") : "";
  const [points, open] = [mark.points, mark.open].map((amount) => String(amount).padStart(3));
  const earned = `${points} ${mark.points === 1 ? "point " : "points"}`;
  const name = printable(mark.student.id).padEnd(width);
  return `${name}  ${earned} ${paint(`${open} open`, "dim")}  ${findings}${late}\n`;
}

export function closingLines(
  sheet: MarkSheet,
  { judged, unchanged, left }: { judged: number; unchanged: number; left: number },
  leads: readonly string[],
  out: string,
  host: Pick<Host, "command" | "terminal">,
): string {
  const paint = painter(host.terminal?.colour);
  const review = printable(commandLine(host, "review", [out]));
  const { marks } = sheet;
  const questions = classQuestions(sheet).filter(({ waiting }) => waiting.length > 0);
  const held = new Set(questions.flatMap(({ waiting }) => waiting)).size;
  const open = marks.filter(({ final }) => final === undefined).length;
  const looks = needingALook(marks).length;
  const heading = paint(`Marked ${count(judged + unchanged, "submission")}`, "bold");
  const [page, csv] = ["index.html", "marks.csv"].map((name) => printable(join(out, name)));
  const asked = `${count(questions.length, "question holds", "questions hold")} up ${
    count(held, "student")
  }.`;
  return joinLines([
    ...judged > 0 ? [""] : [],
    `${heading}: ${judged} judged, ${unchanged} unchanged.` +
    (looks > 0 ? ` ${looks} ${looks === 1 ? "needs" : "need"} a look.` : ""),
    ...leads.map(printable),
    ...left > 0 ? [`Stopped with ${left} to go. The same command carries on from here.`] : [],
    `Open ${paint(page, "cyan")}, or ${csv} in a spreadsheet.`,
    ...held > 0 ? [`${asked} Answer yes or no at the desk, before you give points.`] : [],
    ...open > 0 ? [`${count(open, "grade is", "grades are")} still open. Next: ${review}`] : [],
  ]);
}
