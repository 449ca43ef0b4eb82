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
  isWord,
  type Line,
  maskValue,
  phraseOf,
  rewritten,
  type Token,
  tokensOf,
} from "./tokens.ts";

const LONGEST_SIDE = 120;

const ASKED: Readonly<Record<OtherForm["form"], string>> = {
  "rounding": "The last decimal is one off. Is that right?",
  "padding": "The zeros in front differ. Is that right?",
  "letter case": "The letter case differs. Is that right?",
  "plural": "One has a plural where the other has none. Is that right?",
  "label": "The number is right, but it has another result's label. Is that right?",
  "spacing": "The spacing differs. Is that right?",
  "order": "The values come in another order. Is that right?",
};

function keyOf(student: string, model: string): string {
  const [shown, wanted] = [student, model].map((side) =>
    side.length <= LONGEST_SIDE
      ? side
      : `${side.slice(0, LONGEST_SIDE).toWellFormed()}... ${sha256(side).slice(0, 12)}`
  );
  return questionKey(shown, wanted);
}

function textOf(lines: readonly Line[]): string {
  return excerpt(lines.map(({ text }) => text).join("\n"), 0);
}

function withShortLists(phrase: string): string {
  return phrase.replace(/([#_?])([ ,]+\1)+/g, "$1");
}

function outline(lines: readonly Line[], maskOf = maskValue): string {
  return [...new Set(lines.map((line) => withShortLists(phraseOf(line, maskOf))))].join(" / ");
}

function maskAnswer(token: Token): string | undefined {
  return maskValue(token) ?? (isWord(token) && isAnswer(token) ? "_" : undefined);
}

/** The two sides of a key. They say how the form differs, since a yes to one way is no yes to another. */
function sidesOf({ form, pair: [wanted, shown] }: OtherForm, lines: readonly Line[][]): string[] {
  const { text } = shown;
  switch (form) {
    case "rounding":
      return ["(one off)", outline(lines[1], maskAnswer)];
    case "letter case": {
      const way = text === text.toLowerCase()
        ? "small letters"
        : text === text.toUpperCase()
        ? "capitals"
        : "mixed";
      return [`(${way})`, outline(lines[1], maskAnswer)];
    }
    case "padding": {
      const [student, model] = lines.map((side) =>
        outline(side, (token) => /^-?0\d/.test(token.text) ? "0#" : maskAnswer(token))
      );
      return [`(${text.length > wanted.text.length ? "more" : "fewer"} zeros) ${student}`, model];
    }
    case "spacing":
      return [shown, wanted].map(({ line }) =>
        `"${
          rewritten(line, ({ isValue }) => isValue ? "#" : undefined).replace(/(#\s+)\1+/g, "$1")
        }"`
      );
    default:
      return lines.map((side) => outline(side));
  }
}

/** `lines` are the student's, and then the model's. */
function aboutForm(other: OtherForm, lines: readonly Line[][]): Doubt {
  const [shown, wanted] = sidesOf(other, lines);
  const [student, model] = lines.map(textOf);
  return { key: `${other.form}: ${keyOf(shown, wanted)}`, text: ASKED[other.form], student, model };
}

/** A yes must not pass another student's wrong value, so the key holds each value that may be one. */
function spelledOut({ missing, extra, model }: Round, wanted: readonly Line[]): Set<Token> {
  const [lacking, added] = [missing, extra].map((tokens) =>
    tokens.filter(({ isValue }) => isValue)
  );
  if (lacking.length > 0 && added.length > 0) return new Set([...lacking, ...added]);
  const isBare = ({ numeral, line }: Token): boolean => !numeral || line.kind !== "prose";
  const isReplaced = extra.length > 0;
  const hasResults = wanted.length > 0 || tokensOf(model).some(isResult);
  return new Set([
    ...lacking.filter((token) =>
      token.numeral?.value === 0 ||
      (isBare(token) && (isReplaced || (token.listLength === 1 && token.line.kind !== "board")))
    ),
    ...added.filter((token) =>
      isBare(token) ? hasResults && token.line.kind !== "board" : wanted.length > 0
    ),
  ]);
}

function aboutLines(round: Round, { outcomes }: ModelOutput): Doubt {
  const { missing, extra } = round;
  const [model, student] = linesApart(round);
  const spelled = spelledOut(round, model);
  const unpaired = new Set([...missing, ...extra]);
  function maskOf(token: Token): string | undefined {
    if (spelled.has(token)) return undefined;
    // In a list, the key says where a value is added or left out.
    if (token.listLength! > 1 && unpaired.has(token) && model.length > 0 && student.length > 0) {
      return "?";
    }
    return maskValue(token);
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

/** The questions on a round that differs. */
export function questionsOn(round: Round, model: ModelOutput): Doubt[] {
  const { missing, extra } = round;
  const sides = [round.student, round.model];
  const differs = missing.length + extra.length > 0;
  // Where answers differ, their spacing is bound to.
  const forms = round.forms.filter(({ form }) => !differs || form !== "spacing").map((each) =>
    aboutForm(
      each,
      each.pair.toReversed().map(({ line }, side) => {
        const at = sides[side].indexOf(line);
        // The label of a bare number stands above it.
        const isBelow = each.form === "label" && line.kind === "numbers" && at > 0;
        return isBelow ? [sides[side][at - 1], line] : [line];
      }),
    )
  );
  if (!differs) return forms;
  if (areAnagrams(missing, extra)) {
    const moved = new Set([...missing, ...extra]);
    const lines = sides.map((side) =>
      side.filter((line) =>
        line.tokens.some((token) => moved.has(token) || (isSaid(line) && isAnswer(token)))
      )
    );
    return [aboutForm({ form: "order", pair: [missing[0], extra[0]] }, lines), ...forms];
  }
  // A yes to "5 is more than 3" must not pass "3 is more than 5".
  const lines = aboutLines(round, model);
  const isTurned = round.forms.some(({ form }) => form === "order");
  return [isTurned ? { ...lines, key: `order: ${lines.key}`, phrase: undefined } : lines, ...forms];
}
