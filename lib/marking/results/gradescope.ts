// Gradescope's results.json: https://gradescope-autograders.readthedocs.io/en/latest/specs/

import type { Finding } from "../../report/result.ts";
import type { SourceText } from "../grading/lines.ts";
import type { Mark, MarkingScheme } from "../grading/marks.ts";
import { sum } from "../grading/points.ts";
import { legible } from "../../core/text.ts";
import {
  absenceInWords,
  adjustmentsInWords,
  costInWords,
  forStudent,
  gradeInWords,
  lineComments,
} from "./wording.ts";

function paragraphs(...texts: (string | undefined)[]): string {
  return legible(texts.filter(Boolean).join("\n\n"));
}

function outputOf(finding: Finding): string {
  const rows = (forStudent(finding).details ?? [])
    .map((row) => absenceInWords(row) ?? `${row.label}:\n${row.text.replace(/^/gm, "  ")}`);
  return paragraphs(finding.summary, ...rows);
}

/** What is left open has no score and no status, so that it shows as neither zero nor full. */
export function gradescopeJson(
  mark: Mark,
  scheme: MarkingScheme,
  sources: readonly SourceText[] = [],
): string {
  const judged = scheme.checks.map(({ id, title, isHidden }) => {
    const visibility = isHidden ? "after_published" : undefined;
    const finding = mark.judgement.findings[id];
    const [name, output] = [`${id}: ${title}`, outputOf(finding)];
    if (finding.verdict === "unread") {
      return { name, output: paragraphs(`${costInWords(id, mark, scheme)}.`, output), visibility };
    }
    const { worth, earned = 0 } = mark.checks[id];
    const status = finding.verdict === "fail" || earned < worth ? "failed" : "passed";
    return { name, score: earned, max_score: worth, status, output, visibility };
  });
  const given = new Map(Object.entries(mark.decisions.points ?? {}));
  const byHand = scheme.rubric.flatMap(({ name, open, bonus }) => {
    const [score, most] = [given.get(name), mark.rows[name].unsettled];
    if (score !== undefined) {
      return { name, score, max_score: most, output: "Given by the marker." };
    }
    const output = `The marker may give up to ${sum([open, bonus])} here.`;
    return open + bonus > 0 ? { name, output } : [];
  });
  const notes = (mark.judgement.notes ?? [])
    .map((note) => ({ name: note.title, output: outputOf(note) }));
  const results = {
    score: mark.net,
    output: paragraphs(
      [gradeInWords(mark), ...adjustmentsInWords(mark)].join(" "),
      mark.decisions.comment,
      ...lineComments(mark, sources).map(({ place, code, comment }) =>
        `${place}:\n${code ? `  ${code}\n` : ""}${comment}`
      ),
    ),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    extra_data: { open: mark.open },
    tests: [...judged, ...byHand, ...notes],
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}

/** Results that hold only a message, for when nothing could be checked. Gradescope needs a score. */
export function gradescopeMessage(message: string): string {
  return `${JSON.stringify({ score: 0, output: legible(message), output_format: "text" })}\n`;
}
