// Rule 5. A difference that proves nothing is a question, with the same key wherever it is the same.

import { createHash } from "node:crypto";
import { plainPhrase, questionKey } from "../../../report/questions.ts";
import { excerpt, type Question } from "../../../report/result.ts";
import { type Form, isSaid, type Round } from "./differences.ts";
import type { ModelOutput } from "./model.ts";
import { isReordered, linesApart, mayBeOneOutcome } from "./proof.ts";
import { type Line, phraseOf, rewritten, type Token } from "./tokens.ts";
import { isAnswer } from "./wording.ts";

const LONGEST_SIDE = 120;

const ASKED: Readonly<Record<Form | "order", string>> = {
  "rounding": "The last decimal is one off. Is that right?",
  "padding": "The zeros in front differ. Is that right?",
  "letter case": "The letter case differs. Is that right?",
  "label": "The number is right, but it has another result's label. Is that right?",
  "spacing": "The spacing differs. Is that right?",
  "order": "The results come in another order. Is that right?",
};

function shortened(side: string): string {
  if (side.length <= LONGEST_SIDE) return side;
  return `${side.slice(0, LONGEST_SIDE).toWellFormed()}... ${
    createHash("sha256").update(side).digest("hex").slice(0, 12)
  }`;
}

function textOf(lines: readonly Line[]): string {
  return excerpt(lines.map(({ text }) => text).join("\n"), 0);
}

/** Lines with every answer masked, and every list, however long, as one value. */
function outline(lines: readonly Line[]): string {
  const masked = lines.map((line) =>
    rewritten(
      line,
      (token) =>
        token.numeral
          ? "#"
          : token.kind === "word" && (token.isValue || isAnswer(token))
          ? "_"
          : undefined,
    )
  );
  return [...new Set(masked.map((text) => plainPhrase(text).replace(/([#_])([ ,]+\1)+/g, "$1")))]
    .join(" / ");
}

function aboutForm(
  form: keyof typeof ASKED,
  student: readonly Line[],
  model: readonly Line[],
): Omit<Question, "details"> {
  const [shown, wanted] = [student, model].map((lines) =>
    form === "spacing"
      ? `"${
        rewritten(lines[0], ({ isValue }) => isValue ? "#" : undefined).replace(/(#\s+)\1+/g, "$1")
      }"`
      : outline(lines)
  ).map(shortened);
  return {
    key: `${form}: ${questionKey(shown, wanted)}`,
    text: ASKED[form],
    student: textOf(student),
    model: textOf(model),
  };
}

/** A yes must not pass another student's wrong value, so the key holds each value that may be one. */
function spelledOut({ missing, extra }: Round, model: readonly Line[]): Set<Token> {
  const [lacking, added] = [missing, extra].map((tokens) =>
    tokens.filter(({ isValue }) => isValue)
  );
  if (lacking.length > 0 && added.length > 0) return new Set([...lacking, ...added]);
  // A bare number, or 0 or 1, may stand for an outcome.
  const isCode = ({ numeral, line }: Token): boolean =>
    !line.hasWords || (numeral ? Math.abs(numeral.value) <= 1 : missing.length > 0);
  return new Set(
    lacking.length > 0
      ? extra.length > 0 ? lacking.filter((token) => !token.line.hasWords || !token.numeral) : []
      : model.length > 0
      ? added.filter(isCode)
      : [],
  );
}

/** The questions on a round that differs. */
export function questionsOn(round: Round, model: ModelOutput): Omit<Question, "details">[] {
  const { missing, extra, otherForm } = round;
  const differs = missing.length + extra.length > 0;
  // Where answers differ, their spacing is bound to.
  const hasForm = otherForm && !(differs && otherForm.form === "spacing");
  return [
    ...differs ? [aboutAnswers(round, model)] : [],
    ...hasForm
      ? [aboutForm(otherForm.form, [otherForm.pair[1].line], [otherForm.pair[0].line])]
      : [],
  ];
}

function aboutAnswers(round: Round, { outcomes }: ModelOutput): Omit<Question, "details"> {
  const answering = (lines: readonly Line[]): Line[] =>
    lines.filter((line) => isSaid(line) && line.tokens.some(isAnswer));
  if (isReordered(round)) {
    return aboutForm("order", answering(round.student), answering(round.model));
  }
  const [model, student] = linesApart(round);
  const values = spelledOut(round, model);
  const [shown, wanted] = [student, model].map((lines, side) => {
    const phrases = lines.map((line) => phraseOf([line], values));
    // How often a line is added or left out makes no new question.
    return ([model, student][side].length === 0 ? [...new Set(phrases)] : phrases).join(" / ");
  });
  const rivals = (outcomes.get(round.turn.question) ?? []).filter((line) =>
    model.every((right) => right.shape !== line.shape && !mayBeOneOutcome(line, right, () => true))
  );
  const isInWords = !round.missing.some(({ numeral }) => numeral) && shown !== "" &&
    shown.length + wanted.length < 4 * LONGEST_SIDE;
  return {
    key: questionKey(shortened(shown), shortened(wanted)),
    text: model.length === 0
      ? "The model does not print this. May a program add it?"
      : student.length === 0
      ? "The program leaves this out. May it?"
      : "Is this right where the model prints that?",
    student: textOf(student),
    model: textOf(model),
    phrase: isInWords
      ? {
        text: shown,
        expected: wanted || "(nothing)",
        rivals: rivals.map((line) => phraseOf([line])),
      }
      : undefined,
  };
}
