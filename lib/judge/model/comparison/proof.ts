// Rule 4. A difference fails only if the program is known to have been understood there.

import { namesOf } from "./labels.ts";
import type { ModelOutput } from "./model.ts";
import { isClean, isRefusal, linesApart, type Round } from "./rounds.ts";
import {
  areAnagrams,
  isAnswer,
  isNegated,
  isResult,
  isSaid,
  isWord,
  type Line,
  linesWith,
  type Token,
  tokensOf,
} from "./tokens.ts";
import { groups } from "./turns.ts";

/** A round with more kinds of line than this is data, in which no line is known from elsewhere. */
const MOST_KINDS = 30;
const REFUSAL = "(asks again)";

/** For each kind of line of a program's, the model's kinds of line for which it has been right. */
export type Known = ReadonlyMap<string, ReadonlySet<string>>;

function isDrawn({ kind }: Line): boolean {
  return kind === "board" || kind === "drawing";
}

function kindOf(line: Line): string {
  return isDrawn(line) ? "(a drawing)" : line.shape;
}

/** `tests` holds the rounds of each test. */
export function learn(tests: readonly (readonly Round[])[]): Known {
  const known = new Map<string, Set<string>>();
  const add = (shown: Line, wanted: string): unknown =>
    known.getOrInsertComputed(kindOf(shown), () => new Set()).add(wanted);
  for (const rounds of tests) {
    const differing = rounds.map(({ missing, extra }) => linesWith([...missing, ...extra]));
    // 0 and 1 are too often right by accident, and so is one drawing of many.
    const isDrawnWrong = differing.flat().some(isDrawn);
    rounds.forEach((round, n) => {
      const wrong = new Set(differing[n].map(kindOf));
      for (const [token, { line }] of round.pairs) {
        const isTelling = isAnswer(token) && ![0, 1].includes(token.numeral?.value ?? NaN) &&
          !(isDrawnWrong && isDrawn(line));
        if (isTelling && !wrong.has(kindOf(token.line)) && !wrong.has(kindOf(line))) {
          add(line, kindOf(token.line));
        }
      }
      if (isClean(round) && isRefusal(round.model)) {
        round.student.filter(isSaid).filter(({ isComplaint }) => isComplaint).forEach((line) =>
          add(line, REFUSAL)
        );
      }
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
    shown.every(({ shape }) => shape === wanted[0].shape) &&
    !tokensOf(wanted).filter(isWord).some(isAnswer);
  return (a !== undefined && a === b && !isPlainly) ||
    (missing.some(({ numeral }) => numeral?.decimals) &&
      shown.some(({ text }) => /\d,\d/.test(text)));
}

/** Another value, in a place where the program is right elsewhere or uses the model's very words. */
export function hasWrongValue(round: Round, known: Known): boolean {
  const phrases = new Set(
    linesWith(
      [...round.missing, ...round.extra].filter(({ isValue, line }) => !isValue && !isDrawn(line)),
    ),
  );
  const [missing, extra] = [round.missing, round.extra].map((tokens) =>
    tokens.filter(({ line }) => !phrases.has(line))
  );
  const [lacking, added] = [round.missing, round.extra].map((tokens) =>
    tokens.filter(({ isValue }) => isValue)
  );
  const [model, student, wanted, shown] = [
    round.model.filter(isSaid),
    round.student.filter(isSaid),
    linesWith(missing),
    linesWith(extra),
  ]
    .map((lines) => groups(lines, (line) => [kindOf(line)]).map(([line]) => line));
  if (
    missing.length + extra.length === 0 || model.length + student.length > MOST_KINDS ||
    isWrittenOtherwise(missing, extra)
  ) return false;

  const holds = (fits: (wanted: Line, shown: Line) => boolean): boolean =>
    wanted.every((a) => student.some((b) => fits(a, b))) &&
    shown.every((b) => model.some((a) => fits(a, b)));
  const isRightElsewhere = (a: Line, b: Line): boolean =>
    known.get(kindOf(b))?.has(kindOf(a)) ?? false;
  const isInSameWords = (a: Line, b: Line): boolean => a.shape === b.shape;

  if (areAnagrams(lacking, added)) {
    // The order is the whole answer only where the input, less a count or an end mark, is to be sorted.
    const [{ input }, results] = [
      round.turn,
      tokensOf(round.model).filter((token) => token.isValue && isAnswer(token)),
    ];
    return model.length === 1 && holds(isInSameWords) &&
      [input, input.slice(1), input.slice(0, -1)].some((typed) => areAnagrams(results, typed));
  }
  // A line that is only added may be one that the program shows more often.
  const isAdded = missing.length === 0 &&
    shown.some(({ kind }) => kind === "prose" || kind === "board") &&
    !round.pairs.some(([, { line }]) => line === extra[0].line);
  if (
    holds(isRightElsewhere) && !isAdded && (missing.length === extra.length || phrases.size === 0)
  ) return true;

  const isOneForOne = missing.length === extra.length && lacking.length === added.length &&
    [...missing, ...extra].every(({ numeral }) => numeral);
  const hasSameLabel = (token: Token, n: number): boolean =>
    namesOf(token).size > 0 && namesOf(token).isSubsetOf(namesOf(extra[n]));
  return isOneForOne &&
    (holds((a, b) => isRightElsewhere(a, b) || isInSameWords(a, b)) || missing.every(hasSameLabel));
}

/** Another character in the model's very words, where the program gives two others rightly. */
export function hasWrongCharacter(round: Round, known: Known, { outcomes }: ModelOutput): boolean {
  const [[lacking, ...more], [[wanted], [shown, ...others]]] = [round.missing, linesApart(round)];
  if (
    lacking?.text.length !== 1 || more.length + others.length > 0 || wanted.kind !== "prose" ||
    !shown
  ) return false;
  const [start, end] = [
    wanted.text.slice(0, lacking.column).trimStart(),
    wanted.text.slice(lacking.column + 1),
  ];
  const fits = ({ text }: Line): boolean =>
    text.trim().length === wanted.text.trim().length && text.trim().startsWith(start) &&
    text.endsWith(end);
  return fits(shown) &&
    (outcomes.get(round.turn.question) ?? []).filter((line) =>
        fits(line) && known.has(kindOf(line))
      ).length > 1;
}

/** Whether two of the model's lines are surely two outcomes: one denies the other, or one word differs. */
function areOpposed(a: Line, b: Line): boolean {
  const [first, second] = [a, b].map(({ tokens }) =>
    tokens.filter((token) => isWord(token) && !token.isValue)
  );
  return isNegated(a) !== isNegated(b) ||
    (a.tokens.length > 1 && first.length === second.length &&
      first.filter(({ stem }, n) => stem !== second[n].stem).length === 1);
}

/** Whether two of the model's lines share a word that `counts`, and so may mean the same. */
export function mayBeOneOutcome(a: Line, b: Line, counts: (word: Token) => boolean): boolean {
  const [first, second] = [a, b].map(({ tokens }) =>
    new Set(
      tokens.filter((token) => isWord(token) && token.text.length > 2 && counts(token)).map((
        { stem },
      ) => stem),
    )
  );
  return !areOpposed(a, b) && !first.isDisjointFrom(second);
}

/** The program says what it, or the model, says for another outcome. */
export function hasWrongOutcome(round: Round, known: Known, { outcomes }: ModelOutput): boolean {
  const { turn, model, missing, extra } = round;
  const all = [...outcomes.values().take(MOST_KINDS)].flat();
  const [here, wanted, [, shown]] = [
    new Set(model.map(kindOf)),
    linesWith(missing),
    linesApart(round),
  ];
  const typed = new Set(turn.input.slice(turn.beforeLast, turn.typed).map(({ text }) => text));
  // 0 and -1 are ways to say that there is no result, and a word of the input may be an echo.
  const isUnclear = round.forms.some(({ form }) => form === "order") ||
    extra.some(({ numeral }) => numeral?.value === 0 || numeral?.value === -1) ||
    missing.some(({ isValue, text }) => !isValue && typed.has(text));
  if (
    isUnclear || shown.length === 0 || wanted.length + shown.length > MOST_KINDS ||
    (wanted.length === 0 && !isRefusal(model))
  ) return false;

  function areTwo(other: Line, right: Line): boolean {
    const isSaidElsewhere = known.values().some((kinds) => kinds.has(kindOf(right)));
    const results = [other, right].filter(({ tokens }) => tokens.some(isResult)).length;
    if (results === 2) return areOpposed(other, right) && isSaidElsewhere;
    return !mayBeOneOutcome(other, right, isAnswer) &&
      (results === 1 || isSaidElsewhere || areOpposed(other, right));
  }
  return shown.every((line) => {
    const kinds = known.get(kindOf(line)) ?? new Set();
    if (kinds.has(REFUSAL)) return wanted.length > 0 && kinds.size === 1;
    const meant = all.filter((other) =>
      (other.shape === line.shape || kinds.has(kindOf(other))) && !here.has(kindOf(other))
    );
    // Where the model only complains, a result is the wrong outcome.
    if (wanted.length === 0) return meant.length > 0 && line.tokens.some(isResult);
    return meant.length > 0 &&
      wanted.every((right) =>
        !kinds.has(kindOf(right)) && meant.every((other) => areTwo(other, right))
      );
  });
}
