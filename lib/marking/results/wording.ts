// A mark in a student's words, for their page and for Gradescope alike.

import { count } from "../../core/text.ts";
import type { Detail, Finding } from "../../report/result.ts";
import { NO_LINE, placed, type SourceText } from "../grading/lines.ts";
import type { Mark, MarkingScheme } from "../grading/marks.ts";
import { sum } from "../grading/points.ts";

/** `Final grade: 72 of 100 points.` */
export function gradeInWords({ final, points, outOf, unsettled }: Mark): string {
  if (final !== undefined) return `Final grade: ${final} of ${count(outOf, "point")}.`;
  return `${points} of ${count(outOf, "point")} so far. ${
    unsettled > 0 ? `The marker has yet to decide on ${unsettled} more.` : "This is not final yet."
  }`;
}

/** What else goes into the grade, or may. */
export function adjustmentsInWords(mark: Mark): string[] {
  const { points, open, unsettled, lateDays = 0, penalty, due, final } = mark;
  const late = `The work was ${count(lateDays, "day")} late, which takes ${penalty} from the ${
    count(points, "point")
  } that it earned.`;
  const bonus = `Up to ${count(sum([open, -unsettled]), "bonus point")} may be added.`;
  return [
    ...due ? [`Your due date was ${due}.`] : [],
    ...penalty > 0 ? [late] : [],
    ...final === undefined && open > unsettled ? [bonus] : [],
  ];
}

/** What a check earned or cost. */
export function costInWords(id: string, mark: Mark, scheme: MarkingScheme): string {
  const { worth, earned = 0 } = mark.checks[id];
  const row = scheme.rubric.find(({ checks }) => Object.hasOwn(checks, id));
  const isSettled = row && Object.hasOwn(mark.decisions.points ?? {}, row.name);
  const { verdict } = mark.judgement.findings[id];
  const points = count(worth, "point");
  if (worth === 0) return "No points at stake";
  if (verdict === "unread") return isSettled ? "Marked by hand" : `${points} to be decided`;
  if (earned > 0 && earned < worth) return `Earned ${earned} of ${points}`;
  return verdict === "fail" ? `Cost ${points}` : `Earned ${points}`;
}

/** The word "nothing" stands for no text at all, and must not look as if it had been typed. */
export function absenceInWords({ label, text }: Detail): string | undefined {
  return text === "nothing" ? `Nothing was ${label.toLowerCase()}.` : undefined;
}

/** An adapter is the marker's business. */
export function forStudent(finding: Finding): Finding {
  return { ...finding, details: finding.details?.filter(({ label }) => label !== "Adapter") };
}

/** The comments on lines, in the order of the source, each with the code that it was written about. */
export function lineComments(
  { decisions }: Mark,
  sources: readonly SourceText[],
): { place: string; code?: string; comment: string }[] {
  return (decisions.lines ?? []).map((each) => placed(each, sources))
    .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line)
    .map(({ file, line, code, comment }) => {
      const place = line === NO_LINE ? `${file}, in an earlier attempt` : `${file}, line ${line}`;
      return { place, code, comment };
    });
}
