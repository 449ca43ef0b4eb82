// Outcomes in words. They pass on the model's own words, and what those don't settle is not guessed.

import { quote } from "../../../core/text.ts";
import { shapesOf } from "../reading/lines.ts";
import { type Outcome, SILENCE } from "../reading/rounds.ts";
import { type Terms, termsOf } from "../reading/words.ts";
import { type Objection, objectTo, type Reply } from "./replies.ts";
import { type Utterance, utterancesIn } from "./utterances.ts";

export const OUTCOME_RULE = "It must tell the outcome, in any words.";

/** How a reply's words stand to the outcome that is right. */
export interface Saying {
  readonly reply: Reply;
  /** Absent if no meaning that a person gave to the words could change the verdict. */
  readonly phrase?: string;
  /** The outcomes that may be only other wordings of the right one. */
  readonly alike?: readonly string[];
  /** The model's words show that it is right. */
  readonly isKnown?: boolean;
  /** With a phrase, it holds only until a person says what that means. */
  readonly objection?: Objection;
}

/** Whether an outcome is another with words added, which may be an extra of the model's. */
function addsTo(longer: Outcome, shorter: Outcome): boolean {
  return shorter.wordings.map((wording) => termsOf(wording).said).some((said) =>
    said.size > 0 && longer.wordings.some((wording) => said.isSubsetOf(termsOf(wording).said))
  );
}

/**
 * Whether two outcomes share a word that the `rest` lack, as "the only even prime" and "a prime
 * number" do, while a program's `text` has no word of the second's alone.
 */
function shareWord(
  right: Outcome,
  other: Outcome,
  rest: readonly Outcome[],
  text: string,
): boolean {
  const termsIn = (outcomes: readonly Outcome[]): Terms =>
    termsOf(outcomes.flatMap(({ wordings }) => wordings).join(" / "));
  const [a, b] = [right, other].map((each) =>
    termsIn([each]).said.difference(termsIn(rest).mentioned)
  );
  const isDenied = [...a, ...b].some((word) => a.has(`not ${word}`) || b.has(`not ${word}`));
  return rest.length > 0 && !isDenied && !a.isDisjointFrom(b) &&
    b.difference(a).isDisjointFrom(termsOf(text).said);
}

/** The model's likely other wordings of an outcome for which a program has no words of its own. */
function wordingsLike(right: Outcome, own: Utterance, all: readonly Utterance[]): Outcome[] {
  const rest = all.filter((each) => each !== own).map(likeliestMeaning);
  if (rest.includes(right)) return [];
  const served = new Set(own.replies.map(({ round }) => round.outcome!));
  return [...served].filter((other) =>
    other !== right &&
    (addsTo(right, other) || addsTo(other, right) || shareWord(right, other, rest, own.text))
  );
}

/** Whether a program could tell two outcomes apart by its numbers, in the same words. */
function differInNumbers(a: Outcome, b: Outcome): boolean {
  const [first, second] = [a, b].map(({ wordings }) => wordings[0].split("#").length);
  return first !== second;
}

/** Unknown words are taken for the outcome that costs the fewest tests. */
function likeliestMeaning({ replies, reading }: Utterance): Outcome {
  const byOutcome = Map.groupBy(replies, ({ round }) => round.outcome!);
  if (reading && byOutcome.has(reading)) return reading;
  const tests = (outcome: Outcome): number =>
    new Set(byOutcome.get(outcome)!.map(({ dialogue }) => dialogue)).size;
  return [...byOutcome.keys()].sort((a, b) => tests(b) - tests(a))[0];
}

/** Words beside a number that are never the model's may be a remark on something else. */
function mayBeRemarks(utterances: readonly Utterance[]): boolean {
  return utterances[0].replies[0].round.numbers.size > 0 &&
    utterances.every(({ text, reading }) => text === "" || !reading);
}

/** `isShown` says that the program tells these outcomes at all. */
function judgeUtterance(
  utterance: Utterance,
  all: readonly Utterance[],
  isShown: boolean,
): Saying[] {
  const { text, reading, replies } = utterance;
  const meant = likeliestMeaning(utterance);
  const likes = new Map<Outcome, string[]>();
  return replies.map((reply) => {
    const outcome = reply.round.outcome!;
    const name = quote(outcome.name);
    const alike = likes.getOrInsertComputed(
      outcome,
      () => wordingsLike(outcome, utterance, all).map((each) => each.name),
    );
    const object = (verdict: Objection["verdict"], summary: string): Saying => ({
      reply,
      objection: objectTo(reply, verdict, summary, OUTCOME_RULE, outcome.name),
    });
    if (reading === outcome) return { reply, phrase: text || undefined, alike, isKnown: true };
    if (!isShown || (text === "" && mayBeRemarks(all))) {
      return outcome.name === SILENCE
        ? { reply, isKnown: true }
        : object("unread", `No words were found that could mean ${name}.`);
    }
    if (text === "") return object("fail", `It says nothing where ${name} is right.`);
    const mayServe = meant === outcome || alike.includes(meant.name) || mayBeRemarks(all) ||
      addsTo(outcome, meant) || addsTo(meant, outcome) ||
      (reply.round.numbers.size > 0 && differInNumbers(outcome, meant));
    if (mayServe) return { reply, phrase: text, alike };
    const summary = `It says ${quote(text)} where ${name} is right`;
    return meant === reading
      ? object("fail", `${summary}.`)
      : { ...object("fail", `${summary}, and the same for ${quote(meant.name)}.`), phrase: text };
  });
}

/** An answer that needs no particular words must still be given, and not be another outcome's. */
function judgeUnworded(reply: Reply, telling: readonly Utterance[]): Saying[] {
  const { round, lines, isWaiting } = reply;
  const object = (verdict: Objection["verdict"], summary: string): Saying[] => [
    { reply, objection: objectTo(reply, verdict, summary, OUTCOME_RULE, round.printed) },
  ];
  if (lines.length === 0 && !isWaiting && !round.asksAgain) {
    // A farewell is not demanded, but only a person can tell one from a result.
    return object(round.numbers.size > 0 ? "fail" : "unread", "It ends with no answer.");
  }
  const said = shapesOf(lines);
  const other = telling.find(({ text, shapes, replies: [first] }) =>
    text !== "" && first.round.question === round.question &&
    shapes.every((shape) => said.includes(shape))
  );
  if (!other) return [];
  return object(
    "fail",
    `It says ${quote(other.text)} here, as it does for ${quote(likeliestMeaning(other).name)}.`,
  );
}

export function compareOutcomes(replies: readonly Reply[]): Saying[] {
  const worded = replies.filter(({ round }) => round.outcome);
  const choices = [...Map.groupBy(worded, ({ round }) => round.outcome!.among)]
    .map(([among, alike]) => ({ among, utterances: utterancesIn(alike, replies) }));
  const isOnlyResult = choices.length === 1 && !worded[0].round.asksAgain &&
    replies.every(({ round }) => round.numbers.size === 0);
  const sayings = choices.flatMap(({ among, utterances }) => {
    // Words that never change are no outcome, unless there is nothing else for them to be.
    const [{ text, reading }] = utterances;
    const isShown = among.length === 1 || utterances.length > 1 ||
      (text !== "" && (reading !== undefined || isOnlyResult));
    return utterances.flatMap((each) => judgeUtterance(each, utterances, isShown));
  });
  if (replies.every(({ lines }) => lines.length === 0)) return sayings;
  const telling = choices.filter(({ among, utterances }) =>
    among.length > 1 && utterances.length > 1 && !mayBeRemarks(utterances)
  )
    .flatMap(({ utterances }) => utterances)
    // Words with which it ends too soon are its usual answer, and fail only there.
    .filter(({ replies }) => replies.some(({ round, isWaiting }) => isWaiting || !round.asksAgain));
  const unworded = replies.filter(({ round }) => !round.outcome && round.printed !== "");
  return [...sayings, ...unworded.flatMap((reply) => judgeUnworded(reply, telling))];
}
