// Rule 4. A difference fails only if the program is known to have been understood there.

import { isClean, isRefusal, isSaid, labelOf, type Round } from "./differences.ts";
import type { ModelOutput } from "./model.ts";
import { isNegated, likeness, type Line, shapeOf, type Token } from "./tokens.ts";
import { groups, isAnswer, tokensOf } from "./wording.ts";

/** For each form of line of a program's, the model's forms for which it has been right. */
export type Known = ReadonlyMap<string, ReadonlySet<string>>;

export function linesWith(tokens: readonly Token[]): Line[] {
  return [...new Set(tokens.map(({ line }) => line))];
}

/** A part of a drawing is a result as a number is, and no phrase. */
function isPlainValue({ isValue, role, kind, line }: Token): boolean {
  return isValue ||
    (role === "answer" && !line.hasWords && !/\d/.test(line.text) &&
      (kind === "symbol" || line.tokens.length > 1));
}

function frameOf({ tokens }: Line): string {
  return shapeOf(tokens.map((token) => ({ ...token, isValue: isPlainValue(token) })));
}

export function learn(rounds: readonly Round[]): Known {
  const known = new Map<string, Set<string>>();
  const add = (shown: string, wanted: string): unknown =>
    known.getOrInsert(shown, new Set()).add(wanted);
  for (const round of rounds) {
    const wrong = new Set(linesWith([...round.missing, ...round.extra]).map(frameOf));
    // 0 and 1 are too often right by accident, and so is a board with few marks.
    const marks = round.pairs.filter(([{ line }]) => line.isBoard).length;
    const right = round.pairs.filter(([token]) =>
      isAnswer(token) && (!token.line.isBoard || marks > 3) &&
      ![0, 1].includes(token.numeral?.value ?? NaN)
    );
    for (
      const [[{ line: wanted }, { line: shown }]] of Map.groupBy(right, ([, { line }]) => line)
        .values()
    ) {
      if (!wrong.has(frameOf(wanted)) && !wrong.has(frameOf(shown))) {
        add(frameOf(shown), frameOf(wanted));
      }
    }
    if (!isClean(round) || tokensOf(round.model).some(isAnswer)) continue;
    for (const line of round.student.filter(({ isComplaint }) => isComplaint)) {
      add(frameOf(line), "(asks again)");
    }
  }
  return known;
}

/** The model's lines that differ, and the student's that stand in their place. */
export function linesApart({ model, student, extra, missing, pairs }: Round): [Line[], Line[]] {
  const differing = new Set(linesWith([...missing, ...extra]));
  const beside = pairs.filter(([a, b]) =>
    (differing.has(a.line) || differing.has(b.line)) &&
    (isAnswer(a) || (isSaid(a.line) && a.line.shape === b.line.shape) ||
      (a.kind === "word" && differing.has(a.line) && isSaid(b.line)))
  );
  const lines = differing.union(new Set(linesWith(beside.flat())));
  const [wanted, shown] = [model, student].map((each) => each.filter((line) => lines.has(line)));
  if (shown.length > 0) return [wanted, shown];
  const used = new Set(
    pairs.filter(([a, b]) => isAnswer(a) || a.line.shape === b.line.shape).map(([, { line }]) =>
      line
    ),
  );
  return [wanted, student.filter((line) => isSaid(line) && line.hasWords && !used.has(line))];
}

export function isReordered({ missing, extra }: Pick<Round, "missing" | "extra">): boolean {
  const [a, b] = [missing, extra].map((tokens) =>
    tokens.filter(({ kind }) => kind !== "punctuation").toSorted((x, y) =>
      (x.numeral?.value ?? 0) - (y.numeral?.value ?? 0) || x.stem.localeCompare(y.stem)
    )
  );
  return a.length > 0 && a.length === b.length &&
    a.every((token, n) => likeness(token, b[n]) === "same");
}

/** As 7,5 is for 7.5, 25% for 0.25, 775 cents for 7.75, and "loss: -5" for "loss: 5". */
function isWrittenOtherwise(
  missing: readonly Token[],
  extra: readonly Token[],
  shown: readonly Line[],
): boolean {
  const digits = (tokens: readonly Token[]): string =>
    tokens.map(({ text }) => text).join("").replace(/\D/g, "").replace(/^0+|0+$/g, "");
  const hasDecimals = missing.some(({ numeral }) => numeral?.decimals);
  const hasOutcome = linesWith(missing).some(({ tokens }) =>
    tokens.some((token) => token.kind === "word" && isAnswer(token))
  );
  return (hasDecimals && shown.some(({ text }) => /\d,\d/.test(text))) ||
    ((hasOutcome || missing.length !== extra.length ||
      shown.some(({ shape }) => shape !== missing[0]?.line.shape)) &&
      digits(missing) !== "" && digits(missing) === digits(extra));
}

/** Another value, in a place where the program is right elsewhere or uses the model's very words. */
function hasWrongValue(round: Round, known: Known): boolean {
  const phrases = new Set(
    linesWith([...round.missing, ...round.extra].filter((token) => !isPlainValue(token))),
  );
  const [missing, extra] = [round.missing, round.extra].map((tokens) =>
    tokens.filter(({ line }) => !phrases.has(line))
  );
  if (missing.length + extra.length === 0) return false;
  const distinct = (lines: readonly Line[]): Line[] =>
    groups(lines, (line) => [frameOf(line)]).slice(0, 30).map(([line]) => line);
  const [model, student] = [round.model, round.student].map((lines) =>
    distinct(lines.filter(isSaid))
  );
  const [wanted, shown] = [missing, extra].map((tokens) => distinct(linesWith(tokens)));
  const holds = (fits: (wanted: Line, shown: Line) => boolean): boolean =>
    wanted.every((a) => student.some((b) => fits(a, b))) &&
    shown.every((b) => model.some((a) => fits(a, b)));
  const isRightElsewhere = (a: Line, b: Line): boolean =>
    known.get(frameOf(b))?.has(frameOf(a)) ?? false;
  const isInSameWords = (a: Line, b: Line): boolean => a.shape === b.shape;
  const valuesOf = (tokens: readonly Token[]): Token[] => tokens.filter(({ isValue }) => isValue);
  const [lacking, added] = [round.missing, round.extra].map(valuesOf);

  if (isWrittenOtherwise(missing, extra, linesWith(extra))) return false;
  if (
    lacking.length > 0 &&
    (isReordered({ missing: lacking, extra: added }) || isReordered({ missing, extra }))
  ) {
    // The order is the whole answer only where the input is to be put in order.
    const { input } = round.turn;
    const all = valuesOf(tokensOf(round.model)).filter(isAnswer);
    const isSorting = [input, input.slice(1), input.slice(0, -1)].some((extra) =>
      isReordered({ missing: all, extra })
    );
    return isSorting && model.length === 1 && holds(isInSameWords);
  }

  // A line that is only added may be one that the program shows more often.
  const isAdded = missing.length === 0 &&
    shown.some(({ hasWords, isBoard }) => hasWords || isBoard) &&
    !round.pairs.some(([, { line }]) => line === extra[0].line);
  if (
    holds(isRightElsewhere) && !isAdded && (missing.length === extra.length || phrases.size === 0)
  ) return true;
  if (
    ![...missing, ...extra].every(({ numeral }) => numeral) || missing.length !== extra.length ||
    lacking.length !== added.length
  ) return false;
  return holds((a, b) => isRightElsewhere(a, b) || isInSameWords(a, b)) ||
    (missing.length < 30 && missing.every((token, n) => {
      const label = labelOf(token);
      return label.size > 0 && label.isSubsetOf(labelOf(extra[n]));
    }));
}

function wordsOf(lines: readonly Line[]): string[] {
  return tokensOf(lines).filter((token) => token.kind === "word" && !token.isValue).map((
    { stem },
  ) => stem);
}

/** Whether two of the model's lines are surely two outcomes: one denies the other, or one word differs. */
function areOpposed(a: Line, b: Line): boolean {
  const [first, second] = [wordsOf([a]), wordsOf([b])];
  return isNegated(a) !== isNegated(b) ||
    (a.tokens.length > 1 && first.length === second.length &&
      first.filter((word, n) => word !== second[n]).length === 1);
}

/** Whether two of the model's lines may be two wordings of one outcome: they share a word that `counts`. */
export function mayBeOneOutcome(a: Line, b: Line, counts: (word: Token) => boolean): boolean {
  const [first, second] = [a, b].map(({ tokens }) =>
    new Set(
      tokens.filter((token) => token.kind === "word" && token.text.length > 2 && counts(token))
        .map(({ stem }) => stem),
    )
  );
  return !areOpposed(a, b) && !first.isDisjointFrom(second);
}

/** The program says what it, or the model, says for another outcome. */
function hasWrongOutcome(round: Round, known: Known, { outcomes }: ModelOutput): boolean {
  const all = outcomes.get(round.turn.question) ?? [];
  const here = new Set(round.model.map(frameOf));
  const isRefused = isRefusal(round.model);
  const wanted = linesWith(round.missing);
  const [, shown] = linesApart(round);
  // 0 and -1 are ways to say that there is no result.
  const isNone = ({ numeral }: Token): boolean => numeral?.value === 0 || numeral?.value === -1;
  if (
    shown.length === 0 || shown.length > 30 || (wanted.length === 0 && !isRefused) ||
    round.extra.some(isNone)
  ) return false;
  if (
    round.missing.some(({ isValue, text }) =>
      !isValue && round.turn.input.some((typed) => typed.text === text)
    )
  ) return false;
  const saysRight = (line: Line): boolean =>
    known.values().some((frames) => frames.has(frameOf(line)));
  return shown.every((line) => {
    const frames = known.get(frameOf(line)) ?? new Set();
    if (frames.has("(asks again)")) return !isRefused && frames.size === 1;
    const meant = all.filter((other) => other.shape === line.shape || frames.has(frameOf(other)))
      .filter((other) => !here.has(frameOf(other)));
    return meant.length > 0 && !wanted.some((right) => frames.has(frameOf(right))) &&
      meant.every((
        other,
      ) => (isRefused ? line.tokens.some(({ numeral }) => numeral) : wanted.every((right) => {
        const isOneOfTwo = all.length === 2 && round.turn.next !== "asks again";
        const isResult = [other, right].filter(({ tokens }) =>
          tokens.some((token) => token.numeral && isAnswer(token))
        );
        if (isResult.length === 2) return areOpposed(other, right) && saysRight(right);
        return !mayBeOneOutcome(other, right, isAnswer) &&
          (isOneOfTwo || isResult.length === 1 || areOpposed(other, right) || saysRight(right));
      })));
  });
}

export function proofIn(
  round: Round,
  known: Known,
  model: ModelOutput,
): "value" | "outcome" | undefined {
  if (round.missing.length + round.extra.length === 0) return undefined;
  return hasWrongValue(round, known)
    ? "value"
    : hasWrongOutcome(round, known, model)
    ? "outcome"
    : undefined;
}
