// Rule 3. Two answers are lined up in order, and every token of each must be accounted for.

import { align, type Pair } from "./align.ts";
import { type OtherForm, otherFormsIn } from "./forms.ts";
import type { ModelOutput } from "./model.ts";
import { replacedInSameWords } from "./replaced.ts";
import {
  isAnswer,
  isChecked,
  isNegation,
  isSaid,
  isValue,
  isWord,
  likeness,
  type Line,
  linesWith,
  type Token,
  tokensOf,
} from "./tokens.ts";
import { linesIn, type Turn } from "./turns.ts";

/** What an unset variable, a missing end of a string or a function that returns nothing prints. */
const GARBAGE = /\p{Cc}|\ufffd{2}|^(None|null|undefined|NaN)$/u;

/** The turns up to one in which the model answers, beside the student's. */
export interface Round {
  /** The number of its last turn. */
  readonly at: number;
  readonly model: readonly Line[];
  readonly student: readonly Line[];
  readonly pairs: readonly Pair[];
  /** What the student lacks, and what the model lacks. */
  readonly missing: readonly Token[];
  readonly extra: readonly Token[];
  readonly forms: readonly OtherForm[];
}

export function isClean({ missing, extra, forms }: Round): boolean {
  return missing.length + extra.length + forms.length === 0;
}

/** Whether the model has nothing to say here but a complaint, and asks again. */
export function isRefusal(lines: readonly Line[]): boolean {
  return lines.some(({ part }) => part === "complaint") && !tokensOf(lines).some(isChecked);
}

function pairUp(wanted: readonly Line[], shown: readonly Line[], { literal }: ModelOutput): Pair[] {
  const [a, b] = [wanted, shown].map((lines) =>
    tokensOf(lines.filter((line) => isSaid(line) || line.tokens.some(isAnswer)))
  );
  const [ownShapes, shapes] = [wanted, shown].map((lines) =>
    new Set(lines.filter(({ kind }) => kind === "prose").map(({ shape }) => shape))
  );
  const lacksValues =
    b.filter(isValue).filter(isAnswer).length < a.filter(isValue).filter(isChecked).length;
  function worth(first: Token, second: Token): number {
    if (likeness(first, second) === "other") return 0;
    const isInSameWords = first.line.shape === second.line.shape;
    // Where it has the model's very line, a number on another line is right only by accident.
    if (first.numeral && !isInSameWords && shapes.has(first.line.shape)) return 0;
    // And that line answers for no other of the model's.
    if (isChecked(first) && !isInSameWords && ownShapes.has(second.line.shape)) return 0;
    // An echo is right only by accident too, unless just such a result is lacking in that reply.
    const mayStandIn = isInSameWords ||
      (lacksValues && first.line.reply === second.line.reply &&
        first.listLength === second.listLength);
    if (first.isValue && isChecked(first) && !isAnswer(second) && !mayStandIn) return 0;
    if (literal.has(first) && first.text.toLowerCase() !== second.text.toLowerCase()) return 0;
    // Answers count for more than wording, and most of all when they meet.
    const answers = (Number(isChecked(first)) + Number(isAnswer(second))) ** 2;
    return 1 + Number(isInSameWords) + answers * (first.isValue ? 16 : 4);
  }
  const inOrder = align(a, b, worth);

  // An outcome that the model says on a line of its own may stand anywhere in the line of a number.
  const taken = new Set(inOrder.filter(([first]) => isChecked(first)).flat());
  const labelled = new Set(
    linesWith([...taken].filter(({ numeral, line }) => numeral && line.kind === "prose")),
  );
  if (!wanted.some((line) => labelled.has(line))) return inOrder;
  const outcome = a.filter((token) =>
    isChecked(token) && !taken.has(token) && !literal.has(token) && !token.line.tokens.some(isValue)
  );
  return inOrder.concat(
    align(outcome, b.filter((token) => !taken.has(token) && labelled.has(token.line)), worth),
  );
}

/** Whether a token of the student's needs a partner: it is neither wording, an echo nor a label. */
function partnerTest(
  wanted: readonly Line[],
  pairs: readonly Pair[],
  { literal, vocabulary }: ModelOutput,
): (token: Token) => boolean {
  const answers = pairs.filter(([first]) => isChecked(first));
  const answerIn = new Map(answers.map(([first, { line }]) => [line, first]));
  const answering = new Set(answerIn.keys().map(({ shape }) => shape));
  const isDrawn = tokensOf(wanted).some((token) => token.kind === "symbol" && isChecked(token));

  return (token) => {
    const { line, kind, text } = token;
    const beside = answerIn.get(line);
    const isUsual = line.isUsual && line.kind === "prose" && !answering.has(line.shape);
    // A typed word beside a number is a label, as after the command "size".
    if (token.isValue && (kind !== "word" || !beside?.numeral)) {
      return (isAnswer(token) || isChecked(token)) && !isUsual &&
        (isSaid(line) || kind === "number");
    }
    if (line.part !== "reply") return false;
    if (GARBAGE.test(text)) return true;
    // The X of "X to move" is not that of "X wins", and a heading's "No" denies nothing.
    if (isUsual && (kind !== "word" || text.length === 1)) return false;
    if (vocabulary.has(token.stem) && text !== "a") return true;
    if (isNegation(token) && !(isUsual && token.stem === "no")) return true;
    if (!isAnswer(token) || isUsual) return false;
    // Words of its own are a label beside an answer, but a part of a text that is the answer.
    return (kind === "symbol" && isDrawn) || (beside ? literal.has(beside) : !line.isUsual);
  };
}

/** Cuts a test into the model's rounds, as far as the student got, and compares each. */
export function roundsOf(
  turns: readonly Turn[],
  own: readonly Turn[],
  output: ModelOutput,
): Round[] {
  function between(from: number, at: number): Round {
    const [model, student] = [turns, own].map((each) => linesIn(each.slice(from, at + 1)));
    const pairs = pairUp(model, student, output);
    const paired = new Set(pairs.flat());
    const replaced = new Set(replacedInSameWords(model, student));
    const unpaired = (lines: readonly Line[], counts: (token: Token) => boolean): Token[] =>
      tokensOf(lines).filter((token) =>
        !paired.has(token) && (replaced.has(token) || counts(token))
      );
    const missing = unpaired(model, isChecked);
    const extra = unpaired(student, partnerTest(model, pairs, output));
    const forms = otherFormsIn(model, student, pairs, output);
    return { at, model, student, pairs, missing, extra, forms };
  }
  const ends = [...own.keys()].filter((at) =>
    at === own.length - 1 || isRefusal(turns[at].lines) || tokensOf(turns[at].lines).some(isChecked)
  );
  const rounds = ends.map((at, n) => between(n === 0 ? 0 : ends[n - 1] + 1, at));
  if (rounds.length < 2 || rounds.every(({ missing }) => missing.length === 0)) return rounds;
  // A program may give its answers sooner or later than the model, as long as their order holds.
  const whole = between(0, own.length - 1);
  return whole.missing.length === 0 ? [whole] : rounds;
}

/** The model's lines that differ, and the student's that stand in their place. */
export function linesApart({ model, student, extra, missing, pairs }: Round): [Line[], Line[]] {
  const differing = new Set(linesWith([...missing, ...extra]));
  const partners = pairs.filter(([a, b]) =>
    isChecked(a) || (isSaid(a.line) && a.line.shape === b.line.shape)
  );
  const beside = partners.filter((pair) => pair.some(({ line }) => differing.has(line)));
  // Where the model's words are missing, words that would pass for a label may stand for them.
  const [paired, used] = [new Set(pairs.flat()), new Set(linesWith(partners.flat()))];
  const reply = missing.find(({ isValue }) => !isValue)?.line.reply;
  const isInPlace = (line: Line): boolean =>
    isSaid(line) && line.reply === reply && !line.isUsual && !used.has(line);
  const instead = reply === undefined
    ? []
    : tokensOf(student).filter((token) =>
      isWord(token) && !paired.has(token) && (isAnswer(token) || isInPlace(token.line))
    );
  const lines = differing.union(new Set(linesWith([...beside.flat(), ...instead])));
  const [wanted, shown] = [model, student].map((each) => each.filter((line) => lines.has(line)));
  if (shown.length > 0 || wanted[0]?.kind === "board") return [wanted, shown];
  // What it says instead may be its wording, but not what it always says earlier.
  return [
    wanted,
    student.filter((line) =>
      line.kind === "prose" && !used.has(line) && isSaid(line) &&
      !(line.isUsual && line.reply < wanted[0]?.reply)
    ),
  ];
}
