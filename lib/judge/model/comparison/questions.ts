// Rule 5. A difference that proves nothing is a question, with the same key wherever it is the same.

import { sha256 } from "../../../hosts/sha256.ts";
import { questionKey } from "../../../report/questions.ts";
import { excerpt } from "../../../report/result.ts";
import type { OtherForm } from "./forms.ts";
import type { ModelOutput } from "./model.ts";
import type { Doubt } from "./objection.ts";
import { mayBeOneOutcome } from "./proof.ts";
import { linesApart, type Round } from "./rounds.ts";
import {
  areAnagrams,
  isAnswer,
  isResult,
  isSaid,
  isValue,
  isWord,
  type Line,
  linesWith,
  maskValue,
  phraseOf,
  phraseOfAll,
  type Token,
  tokensOf,
} from "./tokens.ts";

const LONGEST_SIDE = 120;

type Mask = typeof maskValue;

/** Lines as a key names them. The length of a list makes no new question. */
function outline(lines: readonly Line[], maskOf: Mask, isAlone = true): string {
  const phrases = lines.map((line) =>
    line.kind === "board" && line.tokens.every(maskOf)
      ? "(a board)"
      : phraseOf(line, maskOf).replace(/([#_?])([ ,]+\1)+/g, "$1")
  );
  // Nor does how often a line is added, left out or replaced.
  const text = (isAlone ? [...new Set(phrases)] : phrases).join(" / ");
  if (text.length <= LONGEST_SIDE) return text;
  return `${text.slice(0, LONGEST_SIDE).toWellFormed()}... ${sha256(text).slice(0, 12)}`;
}

/** `sides` are the model's lines, and the student's. */
function doubtOn(sides: readonly Line[][], maskOf: Mask, text: string): Doubt {
  const isAlone = sides.some(({ length }) => length === 0) || sides[0].length === sides[1].length;
  const [wanted, shown] = sides.map((lines) => outline(lines, maskOf, isAlone));
  const [model, student] = sides.map((lines) =>
    excerpt(lines.map(({ text }) => text).join("\n"), 0)
  );
  return { key: questionKey(shown, wanted), text, student, model };
}

/** Where the way of a form is known, the student's own words make no new question. */
function aboutForm({ form, way, pair }: OtherForm, sides = pair.map(({ line }) => [line])): Doubt {
  const doubt = doubtOn(sides, maskValue, `The ${form} differs. Is that right?`);
  const maskAnswer: Mask = (token) => maskValue(token) ?? (isAnswer(token) ? "_" : undefined);
  const key = way ? questionKey(`(${way})`, outline(sides[0], maskAnswer)) : doubt.key;
  return { ...doubt, key: `${form}: ${key}` };
}

/** A yes must not pass another student's wrong value, so the key holds each value that may be one. */
function spelledOut({ missing, extra, model, pairs }: Round, wanted: readonly Line[]): Set<Token> {
  const [lacking, added] = [missing, extra].map((tokens) => tokens.filter(isValue));
  if (lacking.length > 0 && added.length > 0) return new Set([...lacking, ...added]);
  const isBare = ({ numeral, line }: Token): boolean => !numeral || line.kind !== "prose";
  const results = new Set(tokensOf(model).filter(isResult).map(({ line }) => line.shape));
  // Beside all of the model's words, and no value of its, a number stands for nothing.
  const paired = new Set(pairs.flat());
  const mayReplace = tokensOf(wanted).some((token) =>
    token.isValue || (token.kind !== "punctuation" && !paired.has(token))
  );
  return new Set([
    ...lacking.filter((token) =>
      token.numeral?.value === 0 || (isBare(token) && (extra.length > 0 || token.listLength === 1))
    ),
    ...added.filter((token) =>
      mayReplace || results.has(token.line.shape) || (isBare(token) && results.size > 0)
    ),
  ].filter(({ line }) => line.kind !== "board"));
}

function aboutLines(round: Round, { outcomes }: ModelOutput): Doubt {
  const { missing, extra } = round;
  const [model, student] = linesApart(round);
  const [spelled, unpaired] = [spelledOut(round, model), new Set([...missing, ...extra])];
  // Where both have a line, the key says at which place a value is added or left out.
  const maskOf: Mask = (token) =>
    spelled.has(token)
      ? undefined
      : token.isValue && unpaired.has(token) && model.length > 0 && student.length > 0
      ? "?"
      : maskValue(token);
  const doubt = doubtOn(
    [model, student],
    maskOf,
    model.length === 0
      ? "May a program add this line?"
      : student.length === 0
      ? `May a program leave out ${model[0].kind === "board" ? "the board" : "this line"}?`
      : "Is the student's line right in place of the model's?",
  );
  // A yes to "5 is more than 3" must not pass "3 is more than 5".
  if (round.forms.some(({ form }) => form === "order")) {
    return { ...doubt, key: `order: ${doubt.key}` };
  }
  const [expected, text] = [model, student].map(phraseOfAll);
  const isInWords = text !== "" && text.length + expected.length < 4 * LONGEST_SIDE &&
    !missing.some(isValue) && !extra.some(({ isValue, kind }) => isValue && kind === "word");
  if (!isInWords) return doubt;
  const rivals = outcomes.filter((line) =>
    line.text.length < LONGEST_SIDE &&
    model.every((right) => right.shape !== line.shape && !mayBeOneOutcome(line, right, isWord))
  ).map((line) => phraseOf(line));
  return { ...doubt, phrase: { text, expected: expected || "(nothing)", rivals } };
}

/** A complaint may be in any words, and the question is whether it may be in none. */
export function aboutSilence(complaint: Line[]): Doubt {
  const phrase = { text: "(nothing)", expected: phraseOfAll(complaint), rivals: [] };
  return { ...doubtOn([complaint, []], maskValue, "May a program leave out this line?"), phrase };
}

/** These can be judged only among the lines around them. */
function spansLines(form: OtherForm["form"]): boolean {
  return form === "spacing" || form === "writing" || form === "value";
}

/** A line among its neighbours, with the empty lines between them. */
function textAround(line: Line, lines: readonly Line[]): string {
  const texts = lines.filter((each) => isSaid(each) || each === line)
    .map((each) => ({ each, text: each.follows === "gap" ? `\n${each.text}` : each.text }));
  const before = texts.slice(0, texts.findIndex(({ each }) => each === line) + 1);
  const [whole, { length }] = [texts, before].map((part) =>
    part.map(({ text }) => text).join("\n")
  );
  return excerpt(whole, length - line.text.length);
}

/** The questions on a round that differs. A board has its own, apart from what is said around it. */
export function questionsOn(round: Round, model: ModelOutput): Doubt[] {
  const { missing, extra } = round;
  const differing = new Set(linesWith([...missing, ...extra]));
  // A line that is asked about needs no question on its form, and a drawing none on its spacing.
  // But a yes to its words says nothing of a value.
  const isUnasked = ({ form, pair }: OtherForm): boolean =>
    form === "value" ? ![...missing, ...extra].some(isValue) : differing.size === 0 ||
      (!spansLines(form) && !pair.some(({ line }) => differing.has(line)));
  const forms = round.forms.filter(isUnasked).map((each): Doubt => {
    if (!spansLines(each.form)) return aboutForm(each);
    const [model, student] = [round.model, round.student].map((lines, side) =>
      textAround(each.pair[side].line, lines)
    );
    return { ...aboutForm(each), model, student };
  });
  // The same words in another order, as in "a magic date" for "the date is magic", are a phrase.
  if (
    areAnagrams(missing, extra) &&
    !missing.every((token) => isWord(token) && !model.literal.has(token))
  ) {
    const sides = [round.model, round.student].map((lines) =>
      lines.filter((line) => differing.has(line) || (isSaid(line) && line.tokens.some(isAnswer)))
    );
    return [aboutForm({ form: "order", pair: [missing[0], extra[0]] }, sides), ...forms];
  }
  const parts = [true, false].map((isBoard) => {
    const belongs = ({ line }: Token): boolean => (line.kind === "board") === isBoard;
    return { ...round, missing: missing.filter(belongs), extra: extra.filter(belongs) };
  }).filter((part) => part.missing.length + part.extra.length > 0);
  return [...parts.map((part) => aboutLines(part, model)), ...forms];
}
