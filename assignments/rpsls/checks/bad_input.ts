import { abnormalEnd } from "../../../lib/referee/play.ts";
import { type Finding, note, pass } from "../../../lib/report/result.ts";
import type { Probe } from "../playing/bad_input.ts";
import { printedBy } from "../playing/key_trial.ts";
import { clausesOf, numbersIn } from "../reading/closing.ts";
import { hasVerdict } from "../reading/glance.ts";
import { linesOf } from "../reading/tokens.ts";
import { fold } from "../reading/vocabulary.ts";
import type { Observed } from "./evidence.ts";

function harmOf(
  { sitting, typed }: Probe,
  { entrance: { lexer, opening }, exits, reader }: Observed,
): string | undefined {
  const { play } = sitting;
  const step = play.steps[typed];
  const problem = step && abnormalEnd(step);
  if (
    !step || problem || play.inputs[typed - 1] === null && !hasVerdict(linesOf(step.printed), lexer)
  ) return problem;
  const old = linesOf(printedBy(opening, 0));
  const isRound = hasVerdict(linesOf(step.printed).filter((line) => !old.includes(line)), lexer) ||
    reader.read({ play, typed, pick: 1, before: "", reply: step.printed, asksAgain: true }).said !==
      undefined;
  if (step.stop.kind !== "waiting") {
    const isOffered = /\b(other|else)\b/.test(fold(printedBy(opening, 0))) ||
      exits.working?.exit.lines[0] === play.inputs[typed - 1];
    return isOffered || play.inputs[typed - 1] === null
      ? undefined
      : isRound
      ? "played a round with it"
      : "ended";
  }
  if (isRound) return "played a round with it";
  const counts = (closing: string): string => numbersIn(clausesOf(closing)).join();
  const { atOnce } = exits;
  if (
    atOnce?.hasWorked && sitting.hasEndedWell &&
    counts(sitting.closing) !== counts(atOnce.sitting.closing)
  ) {
    return "counted it in the statistics";
  }
  return undefined;
}

export function judgeBadInput(observed: Observed): Finding {
  const harmed = observed.probes.flatMap((probe) => {
    const harm = harmOf(probe, observed);
    return harm ? [{ ...probe, harm }] : [];
  });
  if (harmed.length === 0) {
    return pass("A letter, an empty line, a wrong number and Ctrl-D do no harm.");
  }
  const [{ kind, harm, sitting: { play }, typed }, ...others] = harmed;
  const more = others.length > 0
    ? ` It has trouble with ${others.map(({ kind }) => kind).join(" and ")} too.`
    : "";
  return note(
    `Given ${kind}, the program ${harm}.${more}`,
    play.evidence({
      rule: "The assignment does not ask for it, but a mistyped pick should do no harm.",
      expected: play.inputs[typed - 1] === null ? "the end of the game" : "the question again",
    }, harm.startsWith("counted") ? undefined : typed),
  );
}
