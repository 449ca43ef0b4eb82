// What the differences in one test's rounds come to: a proof, some questions, or neither.

import { type Answers, difference, meaningOf, quoteOutput } from "../../../report/questions.ts";
import { excerpt } from "../../../report/result.ts";
import { asksAgainAlone, endsAlike } from "./flow.ts";
import type { ModelOutput } from "./model.ts";
import type { Objection } from "./objection.ts";
import { hasWrongOutcome, hasWrongValue, type Known } from "./proof.ts";
import { questionsOn } from "./questions.ts";
import { isClean, linesApart, type Round } from "./rounds.ts";
import { isChecked, isSaid, isValue, type Line, phraseOfAll, type Token } from "./tokens.ts";
import type { Trial } from "./trials.ts";
import type { Turn } from "./turns.ts";

const RULE = "It must give the model solution's answer, in any words.";
const OUT_OF_STEP =
  "It seems to ask for other things than the model, so its answers cannot be matched.";
const OTHER_BOARD = "It draws something that cannot be matched with the model's board.";
export const TOO_MANY = "It differs from the model in too many ways to ask about each.";

/**
 * The most questions on one test, or on all of a program's values. Past that, a person reads it.
 */
export const MOST_QUESTIONS = 6;

/** The reply that holds a token and its place there, or else the reply that ends a round. */
function placeOf(
  replies: readonly string[],
  at: number,
  token?: Token,
): { printed: string; focus?: number } {
  return {
    printed: replies[token?.line.reply ?? at],
    focus: token && token.line.offset + token.column,
  };
}

/** Then no question is fair: the board is not left out, and a yes would pass any drawing. */
function drawsOtherwise({ missing, extra, student }: Round): boolean {
  const isMark = ({ line }: Token): boolean => line.kind === "board";
  return missing.some(isMark) && !extra.some(isMark) &&
    student.some(({ kind, part }) => kind !== "prose" && part === "reply");
}

function mayHoldAnswer({ kind, isUsual, tokens }: Line): boolean {
  return kind !== "prose" || !isUsual || tokens.some(isValue);
}

function hasValue({ tokens }: Line): boolean {
  return tokens.some((token) => isChecked(token) && token.isValue);
}

/** What a difference proves, in words, if it proves anything. */
function faultIn(
  round: Round,
  turn: Turn,
  { isSilent, asksAgain }: { isSilent: boolean; asksAgain: boolean },
  output: ModelOutput,
  answers: Answers,
  known: Known,
): string | undefined {
  const { missing: [lacking], extra: [added] } = round;
  const [wanted, shown] = linesApart(round);
  const [first] = wanted.length > 0 ? wanted : round.model.filter(isSaid);
  const rival = shown.find(({ pattern }) => pattern === first?.pattern) ?? shown[0];
  const [model, student] = [first, rival].map((line) => line?.text.trim() ?? "");
  const instead = (lacking ?? added)?.line.kind === "board"
    ? "Its board is not the model's."
    : `${difference({ student, model })}.`;
  if (hasWrongValue(round, turn, known, output)) {
    const areNumbers = round.extra.length === 1 && lacking?.numeral && added.numeral &&
      lacking.text !== added.text &&
      (lacking.text + added.text).length < 80;
    return areNumbers ? `It shows ${added.text} where ${lacking.text} is right.` : instead;
  }
  // A phrase that the teacher has settled is judged by that answer, and by no guess of ours.
  if ([wanted, shown].some((lines) => meaningOf(phraseOfAll(lines), answers) !== undefined)) return;
  if (hasWrongOutcome(round, asksAgain, known, output)) return instead;
  // Where no number is due, any words may be the answer, and an empty list or Quit may need none.
  const mayAnswer = round.student.filter(isSaid).some(mayHoldAnswer) ||
    (!lacking?.numeral && (shown.length > 0 || turn.isChoice || output.outcomes.some(hasValue)));
  return lacking && isSilent && !mayAnswer
    ? `It gives no answer, where the model shows ${quoteOutput(model)}.`
    : undefined;
}

/** Without `known`, the program may have been misunderstood, and no difference is a proof. */
export function answersIn(
  trial: Trial,
  output: ModelOutput,
  answers: Answers,
  known?: Known,
  parting = Infinity,
): Objection[] {
  const { model, rounds, dialogue } = trial;
  const isSilent = endsAlike(trial) &&
    rounds.every(({ extra, pairs }) =>
      extra.length === 0 && !pairs.some(([token]) => isChecked(token))
    );
  const texts = model[0].test.answers.map(({ printed }) => printed);
  const asked = new Map<string, Objection>();
  for (const round of rounds.filter((each) => !isClean(each))) {
    const { at } = round;
    const [wanted, shown] = linesApart(round).map(([line], side) =>
      [round.missing, round.extra][side][0] ?? line?.tokens[0] ?? round.forms[0]?.pair[side]
    );
    const { printed, focus } = placeOf(texts, at, wanted);
    const claim = {
      at,
      rule: RULE,
      expected: excerpt(printed, focus) || "nothing more",
      ...placeOf(dialogue.replies, at, shown),
    };
    if (at > parting) {
      return [...asked.values(), { ...claim, summary: OUT_OF_STEP, ground: "none" }];
    }
    const asksAgain = asksAgainAlone(trial, at);
    const fault = known &&
      faultIn(round, model[at], { isSilent, asksAgain }, output, answers, known);
    if (fault) return [{ ...claim, summary: fault, ground: "proof" }];
    if (drawsOtherwise(round)) {
      return [...asked.values(), { ...claim, summary: OTHER_BOARD, ground: "none" }];
    }
    if (asked.size > MOST_QUESTIONS) continue;
    for (const ground of questionsOn(round, output)) {
      asked.getOrInsert(ground.key, { ...claim, summary: "", ground });
    }
  }
  const all = [...asked.values()];
  return all.length > MOST_QUESTIONS ? [{ ...all[0], summary: TOO_MANY, ground: "none" }] : all;
}
