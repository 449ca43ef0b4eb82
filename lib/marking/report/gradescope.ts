// Gradescope's results.json: https://gradescope-autograders.readthedocs.io/en/latest/specs/

import type { Finding } from "../../report/result.ts";
import { forStudent, legible } from "./html.ts";
import { type Mark, type MarkingScheme, pointsInWords } from "../grading/marks.ts";

const LEFT_OPEN = "Left open for the marker";

function outputOf({ summary, details }: Finding): string {
  const rows = forStudent(details).map(({ label, text }) =>
    `${label}:\n${text.replace(/^/gm, "  ")}`
  );
  return legible([summary, ...rows].join("\n\n"));
}

/** What is left open has no score and no status, so that it shows as neither zero nor full. */
export function gradescopeJson(mark: Mark, { checks, rubric }: MarkingScheme): string {
  const worth = Object.assign({}, ...rubric.map((row) => row.checks));
  const judged = checks.map(({ id, title }) => {
    const finding = mark.judgement.findings[id];
    const [name, most] = [`${id}: ${title}`, worth[id] ?? 0];
    if (finding.verdict === "unread") {
      return { name, output: `${LEFT_OPEN}: ${most} points.\n\n${outputOf(finding)}` };
    }
    const holds = finding.verdict !== "fail";
    const status = holds ? "passed" : "failed";
    return { name, score: holds ? most : 0, max_score: most, status, output: outputOf(finding) };
  });
  const byHand = rubric.filter(({ open, bonus }) => open + bonus > 0)
    .map(({ name, open, bonus }) => ({ name, output: `${LEFT_OPEN}: ${open + bonus} points.` }));
  const results = {
    score: mark.points,
    output: `${pointsInWords(mark)}.`,
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    extra_data: { open: mark.open },
    tests: [...judged, ...byHand],
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
