// Rule 3. Two answers are lined up in order, and every token of each must be accounted for.

import { align, type Pair } from "./align.ts";
import type { ModelOutput } from "./model.ts";
import { isNegated, likeness, type Line, type Token } from "./tokens.ts";
import type { Turn } from "./turns.ts";
import { isAnswer, runsOf, tokensOf } from "./wording.ts";

/** What an unset variable or a missing end of a string prints. */
const GARBAGE = /\p{Cc}|\ufffd{2}/u;

/** The ways in which the right answer can be shown otherwise. None of them proves a fault. */
export type Form = "rounding" | "padding" | "letter case" | "label" | "spacing";

/** The turns up to one in which the model answers, beside the student's. */
export interface Round {
  /** The model's last turn in it. */
  readonly turn: Turn;
  readonly model: readonly Line[];
  readonly student: readonly Line[];
  readonly pairs: readonly Pair[];
  /** What the student lacks, and what the model lacks. */
  readonly missing: readonly Token[];
  readonly extra: readonly Token[];
  readonly otherForm?: { readonly form: Form; readonly pair: Pair };
}

export function isClean({ missing, extra, otherForm }: Round): boolean {
  return missing.length === 0 && extra.length === 0 && !otherForm;
}

export function isSaid({ isOpening, isPrompt, tokens }: Line): boolean {
  return !isOpening && !isPrompt && tokens.length > 0;
}

/** Whether the model has nothing to say here but a complaint, and asks again. */
export function isRefusal(lines: readonly Line[]): boolean {
  return lines.some((line) => line.isComplaint && isSaid(line)) && !tokensOf(lines).some(isAnswer);
}

function numbersIn(lines: readonly Line[]): Token[] {
  return tokensOf(lines).filter(({ numeral }) => numeral);
}

/** The words that name a number: those before it, as in "sum 5, mean 2", or after, as in "5 cats". */
export function labelOf(number: Token): Set<string> {
  const { tokens, text } = number.line;
  const numbers = tokens.filter((token) => token === number || (token.numeral && isAnswer(token)));
  const n = numbers.indexOf(number);
  const wordsFollow = /\p{L}{3}\W*$/u.test(text) && !/[:=]/.test(text);
  const [from, to] = numbers.length === 1
    ? []
    : wordsFollow
    ? [number, numbers[n + 1]]
    : [numbers[n - 1], number];
  const words = tokens.filter(({ kind, text, column }) =>
    kind === "word" && text.length > 2 && column > (from?.column ?? -1) &&
    column < (to?.column ?? Infinity)
  );
  return new Set(words.map(({ stem }) => stem));
}

/** Whether a number has the words that set another of the model's apart, and none of its own. */
function isMislabelled([wanted, shown]: Pair, rivals: readonly Set<string>[]): boolean {
  if (
    !shown.line.hasWords || shown.line.shape === wanted.line.shape || shown.line.tokens.length > 100
  ) return false;
  const [own, given] = [labelOf(wanted), labelOf(shown)];
  return rivals.some((rival) => {
    const apart = own.difference(rival);
    return apart.size > 0 && apart.isDisjointFrom(given) &&
      !rival.difference(own).isDisjointFrom(given);
  });
}

/** The space before a token, or a line break and the token's indentation. */
function gapBefore({ line, column }: Token, before?: Token): string {
  const isInLine = before?.line === line;
  return (isInLine ? "" : "\n") +
    line.text.slice(isInLine ? before.column + before.text.length : 0, column);
}

/**
 * The first token that stands elsewhere in a drawing, or in a text that was typed. In a table only
 * the rows count, and a list of numbers may stand in a row or a column.
 */
function misplaced(pairs: readonly Pair[], { literal }: ModelOutput): Pair | undefined {
  const lines = [...new Set(pairs.map(([{ line }]) => line))].filter((
    { tokens, hasWords, isBoard },
  ) =>
    hasWords
      ? tokens.every((token) =>
        token.kind === "punctuation" || (isAnswer(token) && !token.numeral)
      ) && tokens.some((token) => literal.has(token))
      : !isBoard
  );
  const widths = new Set(lines.map(({ tokens }) => tokens.length));
  const areNumbers = lines.every(({ text }) => /\d/.test(text));
  if (areNumbers && (lines.length === 1 || (widths.size === 1 && widths.has(1)))) return undefined;
  const isDrawn = new Set(lines);
  const drawn = pairs.filter(([{ line }]) => isDrawn.has(line));
  return drawn.find((pair, n) => {
    const [wanted, shown] = pair.map((token, side) => gapBefore(token, drawn[n - 1]?.[side]));
    // A label or a prompt may stand in front.
    const isRowOnly = (areNumbers && widths.size === 1) || /\S/.test(wanted + shown) ||
      (wanted[0] === "\n" && pair[0].kind === "word" && pair[0].line.tokens.length === 1);
    return isRowOnly ? (wanted[0] === "\n") !== (shown[0] === "\n") : wanted !== shown;
  });
}

function otherFormIn(pairs: readonly Pair[], turn: Turn, model: ModelOutput): Round["otherForm"] {
  const answers = pairs.filter(([wanted]) => isAnswer(wanted));
  const rivals = numbersIn(model.outcomes.get(turn.question) ?? []).filter(isAnswer).slice(0, 30)
    .map(labelOf);
  const padding = ({ text }: Token): string => /^-?0+(?=\d)/.exec(text)?.[0] ?? "";
  for (const pair of pairs) {
    const [wanted, shown] = pair;
    if (!wanted.numeral) {
      if (
        wanted.text !== shown.text &&
        (model.literal.has(wanted) || (wanted.isValue && shown.isValue))
      ) return { form: "letter case", pair };
    } else if (!isAnswer(wanted)) continue;
    else if (likeness(wanted, shown) === "near") return { form: "rounding", pair };
    else if (padding(wanted) !== padding(shown)) return { form: "padding", pair };
    else if (isMislabelled(pair, rivals)) return { form: "label", pair };
  }
  const pair = misplaced(answers, model);
  return pair && { form: "spacing", pair };
}

/** Echoes and fixed numbers can be left out, but no other number can stand in their place. */
function replacedValues(
  wanted: readonly Line[],
  shown: readonly Line[],
  paired: ReadonlySet<Token>,
): Token[] {
  const valuesOf = (line: Line): Token[] => line.tokens.filter(({ isValue }) => isValue);
  const byShape = Map.groupBy(wanted.filter(({ hasWords }) => hasWords), ({ shape }) => shape);
  const inSameWords = shown.flatMap((line) => {
    const [values, like] = [
      valuesOf(line),
      byShape.get(line.shape)?.slice(0, 30).map(valuesOf) ?? [],
    ];
    const isSame = (others: Token[]): boolean =>
      others.length === values.length &&
      others.every((each, n) => likeness(each, values[n]) !== "other");
    return like.length === 0 || like.some(isSame) || (line.isPrompt && line.reply > 0)
      ? []
      : [...values, ...like[0]];
  });
  const [left, right] = [[wanted, shown], [shown, wanted]].map(([own, other]) => {
    const values = new Set(numbersIn(other).map(({ numeral }) => numeral!.value));
    return numbersIn(own.filter((line) => isSaid(line) && !line.isComplaint)).filter((token) =>
      !paired.has(token) && !values.has(token.numeral!.value)
    );
  });
  const isFixed = (token: Token): boolean => !isAnswer(token);
  return [...inSameWords, ...left.some(isFixed) && right.some(isFixed) ? [...left, ...right] : []];
}

/** `isUsual` says whether the student always prints this line after this choice from a menu. */
export function compareRound(
  turn: Turn,
  wanted: readonly Line[],
  shown: readonly Line[],
  model: ModelOutput,
  isUsual: (line: Line) => boolean,
): Round {
  const [a, b] = [wanted, shown].map((lines) =>
    tokensOf(lines.filter((line) => isSaid(line) || line.tokens.some(isAnswer)))
  );
  const listed = new Map(
    wanted.map((line) => [line, Math.max(0, ...runsOf(line).map(({ length }) => length))]),
  );
  const [needed, given] = [a, b].map((tokens) =>
    tokens.filter((token) => token.numeral && isAnswer(token)).length
  );
  const shapes = new Set(shown.filter(({ hasWords }) => hasWords).map(({ shape }) => shape));
  const worth = (first: Token, second: Token): number => {
    if (likeness(first, second) === "other") return 0;
    if (
      first.kind === "word" && model.literal.has(first) &&
      first.text.toLowerCase() !== second.text.toLowerCase()
    ) return 0;
    if (isAnswer(first) && !isAnswer(second) && first.line.reply !== second.line.reply) return 0;
    const isInSameWords = first.line.shape === second.line.shape;
    if (first.numeral && isAnswer(first) && !isInSameWords) {
      // A number may equal a result by accident: an echo, a fixed one, or one in a further line.
      const mayStandIn = given < needed && !second.line.isPrompt && listed.get(first.line) === 1;
      if (shapes.has(first.line.shape) || !(isAnswer(second) || mayStandIn)) return 0;
    }
    return 1 + Number(isInSameWords) +
      (Number(isAnswer(first)) + Number(isAnswer(second))) * (first.isValue ? 16 : 4);
  };
  const inOrder = align(a, b, worth);
  // An outcome that the model says on a line of its own may stand anywhere in the line of a number.
  const taken = new Set(inOrder.filter(([first]) => isAnswer(first)).flat());
  const sentences = new Set(
    [...taken].filter(({ numeral, line }) => numeral && line.hasWords).map(({ line }) => line),
  );
  const isLabelled = wanted.some((line) => sentences.has(line));
  const pairs = inOrder.concat(align(
    a.filter((token) =>
      isAnswer(token) && !taken.has(token) && !model.literal.has(token) &&
      !token.line.shape.includes("#") && isLabelled
    ),
    b.filter((token) => !taken.has(token) && sentences.has(token.line)),
    worth,
  ));
  const paired = new Set(pairs.flat());
  const answers = pairs.filter(([first]) => isAnswer(first));
  const answering = new Map(answers.map(([first, second]) => [second.line, first]));
  const inDoubt = new Set(
    answers.filter(([first, second]) => first.numeral && (!isAnswer(second) || second.isCounter))
      .map(([, { line }]) => line.shape),
  );
  const isText =
    tokensOf(wanted).some((token) =>
      token.kind === "word" && token.text.length > 1 && model.literal.has(token)
    ) || !wanted.some(isSaid);
  const replaced = new Set(replacedValues(wanted, shown, paired));
  const isDrawn = wanted.some((line) =>
    !line.hasWords && line.tokens.some((token) => token.kind === "symbol" && isAnswer(token))
  );

  const sorted = ({ shape }: Line): string => shape.split(" ").sort().join(" ");
  const headings = new Map(
    wanted.filter((line) =>
      isSaid(line) && !line.tokens.some((token) => token.isValue || isAnswer(token))
    ).map((line) => [sorted(line), line.shape]),
  );
  const isShuffled = (line: Line): boolean =>
    headings.size > 0 && line.tokens.length < 20 &&
    (headings.get(sorted(line)) ?? line.shape) !== line.shape;

  function isExtra(token: Token): boolean {
    const { line, kind } = token;
    const beside = answering.get(line);
    if (replaced.has(token) || (GARBAGE.test(token.text) && !line.isOpening)) return true;
    if (token.numeral) return (isAnswer(token) && !token.isCounter) || inDoubt.has(line.shape);
    if (token.isValue && (isText || line.isBoard)) return isAnswer(token);
    if (kind === "punctuation") return isAnswer(token) && !!beside && model.literal.has(beside);
    if (model.vocabulary.has(token.stem) && !/^an?$/.test(token.text)) {
      const isOutcome = isSaid(line) &&
        line.tokens.every((each) => each.kind !== "word" || model.vocabulary.has(each.stem));
      return isAnswer(token) || (kind === "word" && token.role !== "echo" && isOutcome) ||
        (!!beside && !beside.numeral && token.role !== "echo");
    }
    if (isShuffled(line)) return true;
    if (!isAnswer(token) || line.isPrompt || line.text.endsWith(":")) return false;
    if (beside) {
      return model.literal.has(beside) &&
          !beside.line.tokens.some((each) => each.kind === "word" && !isAnswer(each)) ||
        (kind === "symbol" && isDrawn);
    }
    return kind === "symbol" ? isDrawn : !isUsual(line);
  }
  const denials = [...answering].filter(([line, { line: other, kind }]) =>
    kind === "word" && isNegated(line) !== isNegated(other)
  );
  return {
    turn,
    model: wanted,
    student: shown,
    pairs,
    missing: tokensOf(wanted).filter((token) =>
      !paired.has(token) && (isAnswer(token) || replaced.has(token))
    ),
    extra: [
      ...tokensOf(shown).filter((token) => !paired.has(token) && isExtra(token)),
      ...denials.map(([line]) => line.tokens[0]),
    ],
    otherForm: otherFormIn(pairs, turn, model),
  };
}
