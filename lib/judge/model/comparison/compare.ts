// Compares a program's dialogues with the model's, by the rules of docs/reference/comparison.md.
// It starts no program: dialogues go in, and each test's objections come out.

import { quote } from "../../../core/text.ts";
import { meaningOf } from "../../../report/questions.ts";
import { excerpt } from "../../../report/result.ts";
import type { AnswerKey } from "../answer_key.ts";
import type { Dialogue } from "../playing.ts";
import type { AnsweredTest } from "../test.ts";
import { questionsOn } from "./asking.ts";
import { drawsIn } from "./chance.ts";
import { compareRound, isClean, isRefusal, isSaid, type Round } from "./differences.ts";
import { compareFiles, compareText, tidy } from "./exact.ts";
import { crashIn, endsAlike, flowIn, partings, type Trial } from "./flow.ts";
import type { Objection } from "./objection.ts";
import { type Known, learn, linesApart, proofIn } from "./proof.ts";
import { type Line, phraseOf, type Token } from "./tokens.ts";
import { linesOf, type Turn } from "./turns.ts";
import { groups, isAnswer, markWording, steadyIn, tokensOf } from "./wording.ts";

const OUT_OF_STEP =
  "From here on it asks for other things than the model, so its answers cannot be matched.";
const TOO_MANY = "It differs from the model in too many places to ask about each.";
const RULE = "It must give the model solution's answer, in any words.";

/** A test with more differences than this is for a person to read. */
const MOST_DIFFERENCES = 12;

/** Rule 1. */
function isSame({ answers, status }: AnsweredTest, { replies, stop }: Dialogue): boolean {
  const endsAlike = answers.at(-1)!.next === "ends"
    ? stop.kind === "exited" && stop.status === (status ?? stop.status)
    : stop.kind === "waiting";
  return endsAlike && replies.length === answers.length &&
    replies.every((text, at) => tidy(text) === tidy(answers[at].printed));
}

/** The lines that a program prints every time after some choice from a menu, or some command. */
function usualLines(turns: readonly Turn[]): Set<Line> {
  const commandOf = ({ input, lastTyped, typed }: Turn): string =>
    lastTyped < typed && !input[lastTyped].numeral ? input[lastTyped].stem : "";
  const alike = groups(turns, (turn) => [turn.question, turn.next, turn.choice || commandOf(turn)]);
  return new Set(
    alike.filter(({ length }) => length > 1).flatMap((same) => {
      const shapes = steadyIn(same.map(({ lines }) => lines.map(({ shape }) => shape)));
      return same.flatMap(({ lines }) => lines).filter(({ shape }) => shapes.has(shape));
    }),
  );
}

function trialsOf(key: AnswerKey, dialogues: readonly Dialogue[]): Trial[] {
  const output = key.model();
  const students = dialogues.map(({ replies, stop, crash }, n) =>
    crash ? [] : replies.map((text, at): Turn => {
      const situation = output.tests[n][at];
      const hasEnded = at === replies.length - 1 && stop.kind !== "waiting";
      const how = situation.test.stdin !== undefined ? "reads a file" : hasEnded ? "ends" : "waits";
      const lines = linesOf(text, at, how, key.settings.ignore ?? []);
      // Where the model only complains and asks again, a program may have many complaints.
      if (isRefusal(situation.lines) && !hasEnded) {
        lines.forEach((line) => line.isComplaint = line.hasWords);
      }
      return { ...situation, lines };
    })
  );
  markWording(students);
  const usual = usualLines(students.flat());
  return students.map((student, n) => {
    const model = output.tests[n];
    const between = (from: number, to: number): Round => {
      const [wanted, shown] = [model, student].map((turns) =>
        turns.slice(from, to + 1).flatMap(({ lines }) => lines)
      );
      return compareRound(model[to], wanted, shown, output, (line) => usual.has(line));
    };
    const ends = [...student.keys()].filter((at) =>
      at === student.length - 1 ||
      isRefusal(model[at].lines) || tokensOf(model[at].lines).some(isAnswer)
    );
    const rounds = ends.map((to, r) => between(r === 0 ? 0 : ends[r - 1] + 1, to));
    // A program may give its answers sooner or later than the model, as long as their order holds.
    const whole = rounds.length > 1 && !rounds.every(isClean) && between(0, student.length - 1);
    return {
      dialogue: dialogues[n],
      model,
      student,
      rounds: whole && isClean(whole) ? [whole] : rounds,
    };
  });
}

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

/** What a difference proves, in words, if it proves anything. */
function faultIn(round: Round, trial: Trial, key: AnswerKey, known: Known): string | undefined {
  const { missing: [lacking], extra: [added] } = round;
  const [wanted, shown] = linesApart(round);
  const inWords = ([line]: readonly Line[]): string => line ? quote(line.text.trim()) : "nothing";
  const right = inWords(wanted.length > 0 ? wanted : round.model.filter(isSaid));
  const isPhrased = [wanted, shown].some((lines) =>
    meaningOf(phraseOf(lines), key.settings) !== undefined
  );
  const proof = proofIn(round, known, key.model());
  if (
    proof === "value" && lacking?.numeral && added?.numeral &&
    (lacking.text + added.text).length < 80 && lacking.text !== added.text
  ) {
    return `It shows ${added.text} where ${lacking.text} is right.`;
  }
  if (proof === "value" || (proof && !isPhrased)) {
    return `It shows ${inWords(shown)} where the model shows ${right}.`;
  }

  // Words that never change may be an answer, unless a number is due or it answers in other tests.
  const mayAnswer = shown.length > 0 && !lacking?.numeral && known.size === 0;
  const isSilent = endsAlike(trial) && !mayAnswer &&
    !tokensOf(shown).some((token) => token.isValue || isAnswer(token)) &&
    trial.rounds.every(({ extra, pairs }) =>
      extra.length === 0 && !pairs.some(([token]) => isAnswer(token))
    );
  return lacking && isSilent && !isPhrased
    ? `It gives no answer, where the model shows ${right}.`
    : undefined;
}

function answersIn(trial: Trial, key: AnswerKey, known: Known, parting = Infinity): Objection[] {
  const wrong = trial.rounds.filter((round) => !isClean(round));
  return wrong.slice(0, MOST_DIFFERENCES + 1).flatMap((round, n): Objection[] => {
    const { missing, extra, otherForm, turn } = round;
    const at = trial.model.indexOf(turn);
    const [wanted, shown] = linesApart(round).map(([line], side) =>
      [missing, extra][side][0] ?? line?.tokens[0] ?? otherForm?.pair[side]
    );
    const { printed, focus } = placeOf(turn.test.answers.map(({ printed }) => printed), at, wanted);
    const claim = {
      at,
      rule: RULE,
      expected: excerpt(printed, focus) || "nothing more",
      ...placeOf(trial.dialogue.replies, at, shown),
    };
    if (at > parting) return [{ ...claim, summary: OUT_OF_STEP, ground: "none" }];
    const fault = faultIn(round, trial, key, known);
    if (fault) return [{ ...claim, summary: fault, ground: "proof" }];
    if (n === MOST_DIFFERENCES) return [{ ...claim, summary: TOO_MANY, ground: "none" }];
    return questionsOn(round, key.model()).map((ground) => ({ ...claim, summary: "", ground }));
  });
}

/** What stands against each test's dialogue. A test with no objections passes. */
export function compare(key: AnswerKey, dialogues: readonly Dialogue[]): Objection[][] {
  const { tests, chance } = key;
  const files = tests.map((test, n) => compareFiles(test, dialogues[n]));
  const same = tests.map((test, n) => !dialogues[n].crash && isSame(test, dialogues[n]));
  if (same.every(Boolean) && (chance === "none" || files.flat().length === 0)) return files;

  const trials = trialsOf(key, dialogues);
  const known = learn(trials.flatMap(({ rounds }) => rounds));
  const parted = partings(trials);
  return trials.map((trial, n) => {
    const { dialogue } = trial;
    const crash = crashIn(dialogue);
    const answers = (): Objection[] =>
      tests[n].isExact ? compareText(tests[n], dialogue) : answersIn(trial, key, known, parted[n]);
    const flow = crash || same[n] ? [] : flowIn(trial, trials, parted[n]);
    // What a program has printed while it still wants input may not be its answer yet.
    const isCutShort = ({ at }: Objection): boolean =>
      !flow.some((each) => each.ground === "none" && each.at <= at);
    const found = crash
      ? [crash]
      : [...same[n] ? [] : answers().filter(isCutShort), ...flow, ...files[n]];
    const draws = drawsIn(trial, trials, chance);
    const readsNothing = dialogue.replies.length === 1 && trial.model.length > 1;
    if (draws === "same" || readsNothing || (crash && !dialogue.wentOn)) return found;
    const summary =
      "It may draw its chance in another way than the model, so their answers cannot be compared.";
    const isAsked = draws === "likely" && found.every(({ ground }) => ground !== "proof");
    return isAsked
      ? found
      : found.slice(0, 1).map((each) => ({ ...each, summary, ground: "none" }));
  });
}
