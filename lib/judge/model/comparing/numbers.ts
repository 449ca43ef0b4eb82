// Each numeric result has one place in a program's answers, across all tests.

import { quote } from "../../../core/text.ts";
import {
  labelsOf,
  type Line,
  linesOf,
  shapesOf,
  typedNumerals,
  withoutPrompt,
  wordBefore,
} from "../reading/lines.ts";
import { isEcho, likeness, type Numeral, varies } from "../reading/numerals.ts";
import type { NumericResult } from "../reading/rounds.ts";
import { type Objection, objectTo, type Reply } from "./replies.ts";

const RULE = "Each result must be the number that the model solution gives.";

/** A number in a reply. */
interface Shown {
  readonly reply: Reply;
  readonly line: Line;
  readonly label: readonly string[];
  readonly numeral: Numeral;
  readonly typed: ReadonlyMap<number, Numeral>;
}

/** The numbers that stand in one place, by their reply. */
type Place = ReadonlyMap<Reply, Shown>;

/** Every way to say where a number stands: by its line, by the word before it, or by counting. */
function placesIn(replies: readonly Reply[]): Place[] {
  const ways = Array.from({ length: 4 }, () => new Map<string, Map<Reply, Shown>>());
  for (const reply of replies) {
    const typed = typedNumerals(reply.typed);
    const all = reply.lines.flatMap((line) =>
      labelsOf(line).map((label, at) => ({ line, label, numeral: line.numerals[at], at }))
    );
    const counts = new Map<string, number>();
    const nth = (key: string): string =>
      `${key} ${counts.set(key, (counts.get(key) ?? 0) + 1).get(key)}`;
    for (const [n, { at, ...number }] of all.entries()) {
      const { line } = number;
      const keys = [nth(`line ${shapesOf([line])}`), nth(wordBefore(line, at)), n, all.length - n];
      keys.forEach((key, way) =>
        ways[way].getOrInsert(`${key}`, new Map()).set(reply, { ...number, reply, typed })
      );
    }
  }
  return ways.flatMap((places) => [...places.values()]);
}

/** A place, as a candidate for one result. */
interface Fit {
  readonly result: NumericResult;
  readonly place: Place;
  /** Its numbers in the rounds that have the result. */
  readonly shown: readonly Shown[];
  readonly right: readonly Shown[];
  readonly sharedWords: number;
}

function isInPrompt({ reply, line }: Shown): boolean {
  return reply.isWaiting && line === reply.lines.at(-1) &&
    withoutPrompt(reply.printed, reply.round.asksAgain) !== reply.printed;
}

function fitOf(result: NumericResult, place: Place): Fit | undefined {
  const shown = [...place.values()].filter(({ reply }) => reply.round.numbers.has(result));
  if (shown.length === 0) return undefined;
  const right = shown.filter(({ reply, numeral }) =>
    likeness(reply.round.numbers.get(result)!, numeral) !== "other"
  );
  const sharedWords = result.label.filter((word) => shown[0].label.includes(word)).length;
  // An echo, a prompt's number or a constant can be right by accident, and proves nothing then.
  const isConstant = !varies(shown.map(({ numeral }) => numeral)) &&
    !(result.isListed && place.size === shown.length);
  const isWording = isEcho(shown) || shown.every(isInPrompt) ||
    (isConstant && !(right.length > 0 && shown[0].numeral.unit > 0));
  return isWording && right.length < shown.length
    ? undefined
    : { result, place, shown, right, sharedWords };
}

/** The best place for each result. No number serves for two of them. */
function choosePlaces(results: readonly NumericResult[], places: readonly Place[]): Fit[] {
  const fits = results.flatMap((result) => places.flatMap((place) => fitOf(result, place) ?? []))
    .sort((a, b) =>
      b.right.length - a.right.length || b.sharedWords - a.sharedWords ||
      b.shown.length - a.shown.length || (a.result.isListed ? a.place.size - b.place.size : 0)
    );
  const chosen = new Map<NumericResult, Fit>();
  const taken = new Set<Numeral>();
  for (const fit of fits) {
    if (chosen.has(fit.result) || fit.shown.some(({ numeral }) => taken.has(numeral))) continue;
    chosen.set(fit.result, fit);
    for (const { numeral } of fit.shown) taken.add(numeral);
  }
  return [...chosen.values()].filter((fit, _, all) => !mayBeExtra(fit, all));
}

/**
 * A number that is never right may be an extra of the program's, and the result one of the model's:
 * if it has a name of its own, lacks the result's, and stands beside results that are right.
 * One that is always off by the same amount is the result.
 */
function mayBeExtra({ result, shown, right }: Fit, fits: readonly Fit[]): boolean {
  const found = fits.filter((fit) => fit.right.length > 0);
  const common = found.flatMap((fit) => [...fit.result.label, ...fit.shown[0].label]);
  const [wanted, given] = [result, shown[0]].map(({ label }) =>
    new Set(label).difference(new Set(common))
  );
  const gaps = shown.map(({ reply, numeral }) =>
    numeral.value - reply.round.numbers.get(result)!.value
  );
  return right.length === 0 && found.length > 0 && !result.isListed && new Set(gaps).size > 1 &&
    !wanted.isSubsetOf(given) && !given.isSubsetOf(wanted);
}

/** Whether a number has the words that set another result apart, and none of its own. */
function isMislabelled({ label }: Shown, own: NumericResult, other: NumericResult): boolean {
  const has = (a: NumericResult, b: NumericResult): boolean =>
    a.label.some((word) => label.includes(word) && !b.label.includes(word));
  return own.label.some((word) => !other.label.includes(word)) && has(other, own) &&
    !has(own, other);
}

/** Results that only their order tells apart, as in a sorted list, must keep the model's. */
function outOfOrder(reply: Reply): Objection[] {
  const shapes = shapesOf(reply.lines);
  const lists = Map.groupBy(
    reply.round.numbers,
    ([{ shape, wordBefore }]) => shapes.includes(shape) ? shape : `${shape}\n${wordBefore}`,
  );
  const shown = reply.lines.flatMap(({ numerals }) => numerals);
  const isInOrder = lists.values().every((list) => {
    let found = 0;
    for (const numeral of shown) {
      if (found < list.length && likeness(list[found][1], numeral) !== "other") found++;
    }
    return found === list.length;
  });
  const summary = "Its numbers are not in the model's order.";
  return isInOrder ? [] : [objectTo(reply, "unread", summary, RULE, reply.round.printed)];
}

/** As "1 0 1" is for 101, "7,5" for 7.5, "25%" for 0.25, or "loss: -5" for "loss: 5". */
function isWrittenOtherwise(
  wanted: Numeral,
  { numeral, reply: { printed, round } }: Shown,
): boolean {
  if (round.outcome && wanted.value > 0 && numeral.value === -wanted.value) return true;
  const respelled = printed.replace(/(?<=\d) (?=\d)/g, "").replace(/(?<=\d),(?=\d)/g, ".")
    .replaceAll("−", "-");
  const readings = respelled === printed ? [] : linesOf(respelled).flatMap((line) => line.numerals);
  if (printed.includes("%") !== round.printed.includes("%")) {
    const scale = printed.includes("%") ? 0.01 : 100;
    readings.push({
      ...numeral,
      text: "",
      value: numeral.value * scale,
      unit: numeral.unit * scale,
    });
  }
  return readings.some((reading) => likeness(wanted, reading) === "same");
}

/** In a line that has not been seen to hold the result, a number may well be something else. */
function mayBeOther({ reply, line, numeral, typed }: Shown, { result, right }: Fit): boolean {
  if (right.length === 0 || right.some((each) => each.line.shape === line.shape)) return false;
  const equals = (a: Numeral) => (b: Numeral): boolean => likeness(a, b) === "same";
  const numeralsIn = (lines: readonly Line[]): Numeral[] => lines.flatMap((each) => each.numerals);
  const given = [...typed.values(), ...numeralsIn(linesOf(reply.dialogue.steps[0].printed))];
  const wanted = reply.round.numbers.get(result)!;
  return wanted.value === 0 || right.every((each) => each.numeral.unit !== numeral.unit) ||
    given.some(equals(numeral)) ||
    numeralsIn(reply.lines).some(equals(wanted));
}

function judgeNumber(reply: Reply, result: NumericResult, fit?: Fit): Objection | undefined {
  const wanted = reply.round.numbers.get(result);
  const shown = fit?.place.get(reply);
  const object = (verdict: Objection["verdict"], summary: string): Objection =>
    objectTo(reply, verdict, summary, RULE, reply.round.printed);
  if (!wanted) {
    const isSurplus = result.isListed && shown &&
      fit!.right.some(({ line }) => shapesOf([line, shown.line]).length === 1);
    return isSurplus
      ? object("unread", `It lists ${shown.numeral.text}, and the model does not.`)
      : undefined;
  }
  const what = `${wanted.text}, for ${quote(result.shape)}`;
  if (!shown) return object("unread", `No number was found that could be ${what}.`);
  const { text } = shown.numeral;
  const match = likeness(wanted, shown.numeral);
  if (match === "other") {
    return mayBeOther(shown, fit!) || isWrittenOtherwise(wanted, shown)
      ? object("unread", `It is not clear which number is meant to be ${what}.`)
      : object("fail", `It shows ${text} where ${wanted.text} is right.`);
  }
  if (match === "near") {
    return object("unread", `It shows ${text} for ${wanted.text}, which may be a rounding.`);
  }
  const other = reply.round.numbers.keys().find((each) => isMislabelled(shown, result, each));
  return other &&
    object("unread", `It shows ${text}, but under the label of ${quote(other.shape)}.`);
}

/** Where the model has no number to give, a program may not answer as it does where it has. */
function goesOnRegardless(reply: Reply, rightReplies: ReadonlySet<string>): Objection[] {
  const { round, lines } = reply;
  // 0 and -1 are ways to say that there is none.
  const isUsual = round.numbers.size === 0 && (round.asksAgain || round.outcome) &&
    rightReplies.has(shapesOf(lines).join("\n")) &&
    lines.some(({ numerals }) => numerals.some(({ value }) => value !== 0 && value !== -1));
  if (!isUsual) return [];
  const instead = round.asksAgain ? "asks again" : `says ${quote(round.outcome!.name)}`;
  const summary = `It gives its usual answer, where the model ${instead}.`;
  const rule = "An input that has no result must get none.";
  return [objectTo(reply, "fail", summary, rule, round.printed || "the question again")];
}

export function compareNumbers(replies: readonly Reply[]): Objection[] {
  const results = [...new Set(replies.flatMap(({ round }) => [...round.numbers.keys()]))];
  if (results.length === 0) return [];
  const fits = new Map(choosePlaces(results, placesIn(replies)).map((fit) => [fit.result, fit]));
  const rightReplies = new Set(
    fits.values().flatMap(({ right }) => right)
      .map(({ reply }) => shapesOf(reply.lines).join("\n")),
  );
  return replies.flatMap((reply) => {
    const found = results.flatMap((result) => judgeNumber(reply, result, fits.get(result)) ?? []);
    return [
      ...found.length > 0 ? found : outOfOrder(reply),
      ...goesOnRegardless(reply, rightReplies),
    ];
  });
}
