// Rule 5. A difference that proves nothing is a question, with the same key wherever it is the same.

import { createHash } from "node:crypto";
import { questionKey } from "../../../report/questions.ts";
import { excerpt } from "../../../report/result.ts";
import type { OtherForm } from "./forms.ts";
import type { ModelOutput } from "./model.ts";
import type { Doubt } from "./objection.ts";
import { mayBeOneOutcome } from "./proof.ts";
import { areAnagrams, linesApart, type Round } from "./rounds.ts";
import {
  isAnswer,
  isResult,
  isSaid,
  isWord,
  type Line,
  maskValue,
  phraseOf,
  rewritten,
  type Token,
  tokensOf,
} from "./tokens.ts";

const LONGEST_SIDE = 120;

const ASKED: Readonly<Record<OtherForm["form"] | "order", string>> = {
  "rounding": "The last decimal is one off. Is that right?",
  "padding": "The zeros in front differ. Is that right?",
  "letter case": "The letter case differs. Is that right?",
  "label": "The number is right, but it has another result's label. Is that right?",
  "spacing": "The spacing differs. Is that right?",
  "order": "The results come in another order. Is that right?",
};

function keyOf(student: string, model: string): string {
  const [shown, wanted] = [student, model].map((side) =>
    side.length <= LONGEST_SIDE
      ? side
      : `${side.slice(0, LONGEST_SIDE).toWellFormed()}... ${
        createHash("sha256").update(side).digest("hex").slice(0, 12)
      }`
  );
  return questionKey(shown, wanted);
}

function textOf(lines: readonly Line[]): string {
  return excerpt(lines.map(({ text }) => text).join("\n"), 0);
}

function withShortLists(phrase: string): string {
  return phrase.replace(/([#_?])([ ,]+\1)+/g, "$1");
}

/** Lines with every answer masked. */
function outline(lines: readonly Line[]): string {
  const maskOf = (token: Token): string | undefined =>
    maskValue(token) ?? (isWord(token) && isAnswer(token) ? "_" : undefined);
  return [...new Set(lines.map((line) => withShortLists(phraseOf(line, maskOf))))].join(" / ");
}

function aboutForm(
  form: keyof typeof ASKED,
  model: readonly Line[],
  student: readonly Line[],
  key = keyOf(outline(student), outline(model)),
): Doubt {
  return {
    key: `${form}: ${key}`,
    text: ASKED[form],
    student: textOf(student),
    model: textOf(model),
  };
}

/** The key says which way the form differs, since a yes to one way is no yes to the other. */
function keyOfForm({ form, pair: [wanted, shown] }: OtherForm): string | undefined {
  const { text } = shown;
  const spaced = ({ line }: Token): string =>
    `"${rewritten(line, ({ isValue }) => isValue ? "#" : undefined).replace(/(#\s+)\1+/g, "$1")}"`;
  const way = {
    "rounding": "(one off)",
    "padding": text.length > wanted.text.length ? "(more zeros)" : "(fewer zeros)",
    "letter case": text === text.toLowerCase()
      ? "(small letters)"
      : text === text.toUpperCase()
      ? "(capitals)"
      : "(mixed)",
  };
  if (form === "label") return undefined;
  return form === "spacing"
    ? keyOf(spaced(shown), spaced(wanted))
    : keyOf(way[form], outline([wanted.line]));
}

/** A yes must not pass another student's wrong value, so the key holds each value that may be one. */
function spelledOut(
  { missing, extra, model }: Round,
  wanted: readonly Line[],
  shown: readonly Line[],
): Set<Token> {
  const lines = new Set([...wanted, ...shown]);
  const [lacking, added] = [missing, extra].map((tokens) =>
    tokens.filter(({ isValue, line }) => isValue && lines.has(line))
  );
  if (lacking.length > 0 && added.length > 0) return new Set([...lacking, ...added]);
  const isBare = ({ numeral, line }: Token): boolean => !numeral || line.kind !== "prose";
  const isReplaced = extra.some(({ line }) => lines.has(line));
  const lacksWords = missing.some((token) => !token.isValue && lines.has(token.line));
  const hasResults = wanted.length > 0 || tokensOf(model).some(isResult);
  return new Set([
    ...lacking.filter((token) =>
      token.numeral?.value === 0 ||
      (isBare(token) && (isReplaced || (token.listLength === 1 && token.line.kind !== "board")))
    ),
    ...added.filter((token) =>
      isBare(token) ? hasResults && token.line.kind !== "board" : wanted.length > 0
    ),
    // A number may stand for an outcome, as in "366 days".
    ...lacksWords
      ? tokensOf(shown).filter(({ numeral, role }) => numeral && role === "wording")
      : [],
  ]);
}

function aboutLines(
  model: readonly Line[],
  student: readonly Line[],
  round: Round,
  { outcomes, vocabulary }: ModelOutput,
): Doubt {
  const lines = new Set([...model, ...student]);
  const [missing, extra] = [round.missing, round.extra].map((tokens) =>
    tokens.filter(({ line }) => lines.has(line))
  );
  const spelled = spelledOut(round, model, student);
  // Of a further line, only its wording is asked about.
  const remarks = new Set(
    model.length > 0
      ? []
      : student.filter(({ tokens }) =>
        tokens.filter(isWord).length > 3 && tokens.filter(isWord).filter(isAnswer).length <= 2
      ),
  );
  const unpaired = new Set([...missing, ...extra]);
  function maskOf(token: Token): string | undefined {
    if (spelled.has(token)) return undefined;
    // In a list, the key says where a value is added or left out.
    if (token.listLength! > 1 && unpaired.has(token) && model.length > 0 && student.length > 0) {
      return "?";
    }
    return maskValue(token) ??
      (remarks.has(token.line) && isWord(token) && isAnswer(token) && !vocabulary.has(token.stem)
        ? "_"
        : undefined);
  }
  const [shown, wanted] = [student, model].map((side) => {
    const phrases = side.map((line) =>
      line.kind === "board" && spelled.size === 0
        ? "(a board)"
        : withShortLists(phraseOf(line, maskOf))
    );
    // How often a line is added or left out makes no new question.
    return (model.length === 0 || student.length === 0 ? [...new Set(phrases)] : phrases).join(
      " / ",
    );
  });
  const isInWords = !missing.some(({ isValue }) => isValue) &&
    !extra.some((token) => token.isValue && isWord(token)) && shown !== "" &&
    shown.length + wanted.length < 4 * LONGEST_SIDE;
  const rivals = (isInWords && outcomes.get(round.turn.question) || []).filter((line) =>
    line.text.length < LONGEST_SIDE &&
    model.every((right) => right.shape !== line.shape && !mayBeOneOutcome(line, right, () => true))
  );
  const text = model.length === 0
    ? "May a program add this line?"
    : student.length === 0
    ? "May a program leave out this line?"
    : "Is the student's line right in place of the model's?";
  const [said, expected] = [student, model].map((side) =>
    side.map((line) => phraseOf(line)).join(" / ")
  );
  const phrase = isInWords
    ? {
      text: said,
      expected: expected || "(nothing)",
      rivals: rivals.map((line) => phraseOf(line)),
    }
    : undefined;
  return {
    key: keyOf(shown, wanted),
    text,
    student: textOf(student),
    model: textOf(model),
    phrase,
  };
}

/** A board or a line of bare numbers that only one side has is asked about apart from the words. */
function partsOf(sides: readonly [Line[], Line[]]): (readonly Line[][])[] {
  const kinds = [...new Set(sides.flat().map(({ kind }) => kind))];
  const parts = kinds.map((kind) =>
    sides.map((lines) => lines.filter((line) => line.kind === kind))
  );
  const isTwoSided = (part: Line[][]): boolean => part.every(({ length }) => length > 0);
  return parts.some(isTwoSided) &&
      (parts.filter(isTwoSided).length === 1 || kinds.includes("board")) && kinds.includes("prose")
    ? parts
    : [sides];
}

/** The questions on a round that differs. */
export function questionsOn(round: Round, model: ModelOutput): Doubt[] {
  const { missing, extra } = round;
  const differs = missing.length + extra.length > 0;
  // Where answers differ, their spacing is bound to.
  const forms = round.forms.filter(({ form }) => !differs || form !== "spacing").map((each) =>
    aboutForm(each.form, [each.pair[0].line], [each.pair[1].line], keyOfForm(each))
  );
  if (!differs) return forms;
  const answering = (lines: readonly Line[]): Line[] =>
    lines.filter((line) => isSaid(line) && tokensOf([line]).some(isAnswer));
  if (areAnagrams(missing, extra)) {
    return [aboutForm("order", answering(round.model), answering(round.student)), ...forms];
  }
  return [
    ...partsOf(linesApart(round)).map(([wanted, shown]) => aboutLines(wanted, shown, round, model)),
    ...forms,
  ];
}
