// Rule 4. A difference fails only if the program is known to have been understood there.

import { labelsIn } from "./labels.ts";
import type { ModelOutput } from "./model.ts";
import { isRefusal, linesApart, type Round } from "./rounds.ts";
import {
  areAnagrams,
  isAnswer,
  isChecked,
  isData,
  isDrawn,
  isNegation,
  isResult,
  isSaid,
  isValue,
  isWord,
  type Line,
  linesWith,
  type Token,
  tokensOf,
  valueOf,
} from "./tokens.ts";
import { groups, type Turn } from "./turns.ts";

/** A round with more patterns of line than this is data, in which no line is known from elsewhere. */
const MOST_PATTERNS = 30;
const REFUSAL = "(asks again)";

/** For each pattern of a program's lines, the model's patterns for which it has been right. */
export type Known = ReadonlyMap<string, ReadonlySet<string>>;

/** `tests` holds the rounds of each test. */
export function learn(tests: readonly (readonly Round[])[]): Known {
  const known = new Map<string, Set<string>>();
  const add = (shown: Line, wanted: string): unknown =>
    known.getOrInsertComputed(shown.pattern, () => new Set()).add(wanted);
  for (const rounds of tests) {
    const differing = rounds.map(({ missing, extra }) => linesWith([...missing, ...extra]));
    // 0 and 1 are too often right by accident, and so is an echo, or one drawing of many.
    const isDrawnWrong = differing.flat().some(isDrawn);
    rounds.forEach(({ pairs, model, student }, n) => {
      const wrong = new Set(differing[n].map(({ pattern }) => pattern));
      for (const [token, partner] of pairs) {
        const { line } = partner;
        const isTelling = isChecked(token) && ![0, 1].includes(token.numeral?.value ?? NaN) &&
          !(isDrawnWrong && isDrawn(line)) && (partner.role !== "echo" || token.role === "echo");
        if (isTelling && !wrong.has(token.line.pattern) && !wrong.has(line.pattern)) {
          add(line, token.line.pattern);
        }
      }
      if (wrong.size > 0 || !isRefusal(model)) return;
      for (const line of student) if (line.part === "complaint") add(line, REFUSAL);
    });
  }
  return known;
}

/** As 7,5 is for 7.5, 25% for 0.25, 775 cents for 7.75, and "loss: -5" for "loss: 5". */
function isWrittenOtherwise(missing: readonly Token[], extra: readonly Token[]): boolean {
  const [wanted, shown] = [missing, extra].map(linesWith);
  const [a, b] = [missing, extra].map((tokens) =>
    /[1-9](\d*[1-9])?/.exec(tokens.map(({ text }) => text).join("").replace(/\D/g, ""))?.[0]
  );
  const isPlainly = missing.length === extra.length &&
    shown.every(({ shape, text }) => shape === wanted[0].shape && !/\(\$?\d/.test(text)) &&
    !tokensOf(wanted).filter(isWord).some(isChecked);
  return (a !== undefined && a === b && !isPlainly) ||
    (missing.some(({ numeral }) => numeral?.decimals) &&
      shown.some(({ text }) => /\d,\d/.test(text)));
}

/** As *--* is for * - - *. */
function isSpacedOtherwise({ model, student, missing, extra }: Round): boolean {
  const [wanted, shown] = [model, student].map((lines) =>
    lines.filter(({ kind }) => kind === "drawing").map(({ text }) => text.replace(/\s/g, "")).join(
      "\n",
    )
  );
  return wanted === shown && [...missing, ...extra].every(({ line }) => line.kind === "drawing");
}

/** Whether it shows all that it seems to lack, in another order, with some words taken for wording. */
function isShownElsewhere({ student, pairs, missing, extra }: Round): boolean {
  const paired = new Set(pairs.filter(([first]) => isChecked(first)).flat());
  const unpaired = tokensOf(student.filter(({ tokens }) => tokens.some(isResult))).filter((token) =>
    !paired.has(token)
  );
  const [lacking, added, shown] = [missing, extra, unpaired].map((each) =>
    new Set(each.map(valueOf))
  );
  return missing.some(({ kind }) => kind === "word") && added.isSubsetOf(lacking) &&
    lacking.isSubsetOf(shown);
}

/** Another value, in a place where the program is right elsewhere or uses the model's very words. */
export function hasWrongValue(
  round: Round,
  { input }: Turn,
  known: Known,
  { vocabulary }: ModelOutput,
): boolean {
  const phrases = new Set(
    linesWith(
      [...round.missing, ...round.extra].filter((token) => !isData(token) && !isDrawn(token.line)),
    ),
  );
  const [missing, extra] = [round.missing, round.extra].map((tokens) =>
    tokens.filter(({ line }) => !phrases.has(line))
  );
  const [model, student, wanted, shown] = [
    round.model.filter(isSaid),
    round.student.filter(isSaid),
    linesWith(missing),
    linesWith(extra),
  ].map((lines) => groups(lines, (line) => [line.pattern]).map(([line]) => line));
  if (
    missing.length + extra.length === 0 || model.length + student.length > MOST_PATTERNS ||
    isWrittenOtherwise(missing, extra) || isSpacedOtherwise(round)
  ) return false;

  const holds = (fits: (wanted: Line, shown: Line) => boolean): boolean =>
    wanted.every((a) => student.some((b) => fits(a, b))) &&
    shown.every((b) => model.some((a) => fits(a, b)));
  const isRightElsewhere = (a: Line, b: Line): boolean =>
    known.get(b.pattern)?.has(a.pattern) ?? false;
  const isInSameWords = (a: Line, b: Line): boolean => a.pattern === b.pattern && !isDrawn(a);

  if (areAnagrams(round.missing.filter(isValue), round.extra.filter(isValue))) {
    // The order is the whole answer only where the input, less a count or an end mark, is to be sorted.
    const results = tokensOf(round.model).filter(isValue).filter(isChecked);
    return model.length === 1 && holds(isInSameWords) &&
      [input, input.slice(1), input.slice(0, -1)].some((typed) => areAnagrams(results, typed));
  }
  if (isShownElsewhere(round)) return false;
  if (missing.length === extra.length) {
    // Quadrant 1 may be Quadrant I.
    if (missing.some(({ kind }, n) => kind === "word" && extra[n].numeral)) return false;
    const areKnown = [...missing, ...extra].every(({ numeral, stem, line }) =>
      numeral || (line.kind === "prose" && stem.length === 1 && vocabulary.has(stem))
    );
    const [right, given] = [labelsIn(round.model), labelsIn(round.student, isAnswer)];
    const hasLabel = (token: Token, n: number): boolean =>
      !!right.get(token)?.isSubsetOf(given.get(extra[n]) ?? new Set());
    return holds((a, b) => isRightElsewhere(a, b) || (areKnown && isInSameWords(a, b))) ||
      (areKnown && missing.every(hasLabel));
  }
  // A line that is only added may be one that the program shows more often.
  const isAdded = missing.length === 0 &&
    shown.some(({ kind }) => kind === "prose" || kind === "board") &&
    !round.pairs.some(([first, { line }]) => isChecked(first) && line === extra[0].line);
  // In a line that only one test brings, an echo cannot be told from a result.
  const mayEcho = missing.length === 0 && extra.length === 1 && extra[0].listLength === 1 &&
    input.some((typed) => valueOf(typed) === valueOf(extra[0]));
  return holds(isRightElsewhere) && !isAdded && !mayEcho && phrases.size === 0;
}

/** Whether two of the model's lines are surely two outcomes: one denies the other, or one word differs. */
function areOpposed(a: Line, b: Line): boolean {
  const [first, second] = [a, b].map(({ tokens }) => tokens.filter(isWord));
  return first.some(isNegation) !== second.some(isNegation) ||
    (a.tokens.length > 1 && first.length === second.length &&
      first.filter(({ stem }, n) => stem !== second[n].stem).length === 1);
}

/** Whether two of the model's lines share a word that `counts`, and so may mean the same. */
export function mayBeOneOutcome(a: Line, b: Line, counts: (word: Token) => boolean): boolean {
  const [first, second] = [a, b].map(({ tokens }) =>
    new Set(
      tokens.filter((token) => isWord(token) && token.text.length > 2 && counts(token))
        .map(({ stem }) => stem),
    )
  );
  return !areOpposed(a, b) && !first.isDisjointFrom(second);
}

/** The program says what it, or the model, says for another outcome. */
export function hasWrongOutcome(
  round: Round,
  asksAgain: boolean,
  known: Known,
  { outcomes }: ModelOutput,
): boolean {
  const { model, missing, extra, forms } = round;
  const [wanted, [, shown]] = [linesWith(missing), linesApart(round)];
  // 0 and -1 are ways to say that there is no result.
  const isUnclear = forms.some(({ form }) => form === "order") ||
    extra.some(({ numeral }) => numeral?.value === 0 || numeral?.value === -1);
  if (isUnclear || shown.length === 0 || wanted.length + shown.length > MOST_PATTERNS) return false;

  function areTwo(other: Line, right: Line): boolean {
    const isSaidElsewhere = known.values().some((patterns) => patterns.has(right.pattern));
    const results = [other, right].filter(({ tokens }) => tokens.some(isResult)).length;
    if (results === 2) return areOpposed(other, right) && isSaidElsewhere;
    return !mayBeOneOutcome(other, right, isChecked) &&
      (results === 1 || isSaidElsewhere || areOpposed(other, right));
  }
  const here = new Set(model.map(({ pattern }) => pattern));
  // A complaint may stand for the model's bad news, if the program goes on as the model does.
  const isAnswerDue = missing.some(isValue) || (wanted.length > 0 && asksAgain);
  return shown.every((line) => {
    const patterns = known.get(line.pattern) ?? new Set();
    if (patterns.has(REFUSAL)) return isAnswerDue && patterns.size === 1;
    const meant = outcomes.filter((other) =>
      (other.shape === line.shape || patterns.has(other.pattern)) && !here.has(other.pattern)
    );
    // Where the model only complains, a result is the wrong outcome.
    return meant.length > 0 &&
      (wanted.length === 0
        ? isRefusal(model) && line.tokens.some(isResult)
        : wanted.every((right) =>
          !patterns.has(right.pattern) && meant.every((other) => areTwo(other, right))
        ));
  });
}
