// Compares a program's dialogues with the model's, by the rules of docs/reference/comparison.md.
// It starts no program: dialogues go in, and each test's objections come out.

import { quote } from "../../../core/text.ts";
import { type Answers, meaningOf } from "../../../report/questions.ts";
import { excerpt } from "../../../report/result.ts";
import type { AnswerKey, Batch } from "../answer_key.ts";
import type { Dialogue } from "../playing.ts";
import type { AnsweredTest } from "../test.ts";
import { questionsOn } from "./asking.ts";
import { drawsIn } from "./chance.ts";
import { compareFiles, compareText, tidy } from "./exact.ts";
import { endsAlike, flowIn, hasAnswered, partings, type Trial } from "./flow.ts";
import { lengthOf, type ModelOutput, MOST_READ } from "./model.ts";
import type { Objection } from "./objection.ts";
import { hasWrongOutcome, hasWrongValue, type Known, learn } from "./proof.ts";
import { compareRound, isClean, isRefusal, linesApart, type Round } from "./rounds.ts";
import { isAnswer, isSaid, isWord, type Line, phraseOf, type Token, tokensOf } from "./tokens.ts";
import { groups, linesIn, steadyIn, type Turn, turnOf } from "./turns.ts";
import { markWording } from "./wording.ts";

const RULE = "It must give the model solution's answer, in any words.";
const OUT_OF_STEP =
  "It seems to ask for other things than the model, so its answers cannot be matched.";
const TOO_MANY = "It differs from the model in too many ways to ask about each.";
const TOO_LONG = "The output is too long to compare in other words.";
const OTHER_DRAWS =
  "It may draw its chance in another way than the model, so their answers cannot be compared.";

/** With more questions than this in one test, or on its values in all, a person reads a program. */
const MOST_QUESTIONS = 6;

/** Rule 1. */
function isSame({ answers, status }: AnsweredTest, { replies, stop, crash }: Dialogue): boolean {
  const endsAlike = answers.at(-1)!.next === "ends"
    ? stop.kind === "exited" && stop.status === (status ?? stop.status)
    : stop.kind === "waiting";
  return endsAlike && !crash && replies.length === answers.length &&
    replies.every((text, at) => tidy(text) === tidy(answers[at].printed));
}

/** The lines that a program prints every time after some choice from a menu, or some command. */
function usualLines(turns: readonly Turn[]): Set<Line> {
  const commandOf = ({ input, beforeLast, typed }: Turn): string =>
    beforeLast < typed && isWord(input[beforeLast]) ? input[beforeLast].stem : "";
  const alike = groups(turns, (turn) => [turn.question, turn.next, turn.choice || commandOf(turn)]);
  return new Set(
    alike.filter((same) => same.length > 1 || (same[0].isChoice && same[0].next === "waits"))
      .flatMap((same) => {
        const shapes = steadyIn(same.map(({ lines }) => lines.map(({ shape }) => shape)));
        return linesIn(same).filter(({ shape }) => shapes.has(shape));
      }),
  );
}

function trialsOf(
  output: ModelOutput,
  dialogues: readonly Dialogue[],
  ignore: readonly string[],
): Trial[] {
  // Of a program that prints far more than any model, the shortest dialogues are read.
  let left = 5 * MOST_READ;
  const isRead = new Set(
    dialogues.filter(({ crash }) => !crash).sort((a, b) =>
      lengthOf(a.replies) - lengthOf(b.replies)
    ).filter(({ replies }) => (left -= lengthOf(replies)) >= 0),
  );
  const students = dialogues.map(({ replies, stop }, n) =>
    (isRead.has(dialogues[n]) ? replies : []).map((text, at) => {
      const hasEnded = at === replies.length - 1 && stop.kind !== "waiting";
      const turn = turnOf(output.tests[n][at], text, at, hasEnded, ignore);
      // Where the model only complains and asks again, a program may have many complaints.
      const isRefused = !hasEnded && isRefusal(output.tests[n][at].lines);
      for (const line of turn.lines) line.isComplaint = isRefused && line.kind === "prose";
      return turn;
    })
  );
  markWording(students);
  const usual = usualLines(students.flat());
  return students.map((student, n) => {
    const model = output.tests[n];
    const between = (from: number, to: number): Round =>
      compareRound(
        model[to],
        linesIn(model.slice(from, to + 1)),
        linesIn(student.slice(from, to + 1)),
        output,
        usual,
      );
    const ends = [...student.keys()].filter((at) =>
      at === student.length - 1 || isRefusal(model[at].lines) ||
      tokensOf(model[at].lines).some(isAnswer)
    );
    const rounds = ends.map((to, r) => between(r === 0 ? 0 : ends[r - 1] + 1, to));
    // A program may give its answers sooner or later than the model, as long as their order holds.
    const whole = rounds.length > 1 && !rounds.every(isClean) && between(0, student.length - 1);
    const isWhole = whole && whole.missing.length === 0 &&
      (isClean(whole) || rounds.some(({ missing }) => missing.length > 0));
    return { dialogue: dialogues[n], model, student, rounds: isWhole ? [whole] : rounds };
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
function faultIn(
  round: Round,
  isSilent: boolean,
  output: ModelOutput,
  answers: Answers,
  known: Known,
): string | undefined {
  const { missing: [lacking], extra: [added] } = round;
  const [wanted, shown] = linesApart(round);
  const [right, said] = [wanted.length > 0 ? wanted : round.model.filter(isSaid), shown].map((
    [line],
  ) => line ? quote(line.text.trim()) : "nothing");
  const instead = (lacking ?? added)?.line.kind === "board"
    ? "Its board is not the model's."
    : `It shows ${said} where the model shows ${right}.`;
  if (hasWrongValue(round, known)) {
    const areNumbers = lacking?.numeral && added?.numeral && lacking.text !== added.text &&
      (lacking.text + added.text).length < 80;
    return areNumbers ? `It shows ${added.text} where ${lacking.text} is right.` : instead;
  }
  // The teacher's word on a phrase comes first.
  if (
    [wanted, shown].some((lines) =>
      meaningOf(lines.map((line) => phraseOf(line)).join(" / "), answers) !== undefined
    )
  ) return undefined;
  if (hasWrongOutcome(round, known, output)) return instead;
  // Words that never change may be an answer, unless a number is due or it answers in other tests.
  const mayAnswer =
    round.student.some((line) =>
      isSaid(line) && line.kind !== "prose" && line.tokens.some(isWord)
    ) || shown.length > 0 &&
      (!lacking?.numeral && known.size === 0 ||
        tokensOf(shown).some((token) => token.isValue || isAnswer(token)));
  return lacking && isSilent && !mayAnswer
    ? `It gives no answer, where the model shows ${right}.`
    : undefined;
}

/** Without `known`, the program may have been misunderstood, and no difference is a proof. */
function answersIn(
  trial: Trial,
  output: ModelOutput,
  answers: Answers,
  known?: Known,
  parting = Infinity,
): Objection[] {
  const { model, rounds, dialogue } = trial;
  const isSilent = endsAlike(trial) &&
    rounds.every(({ extra, pairs }) =>
      extra.length === 0 && !pairs.some(([token]) => isAnswer(token))
    );
  const texts = model[0].test.answers.map(({ printed }) => printed);
  const asked = new Map<string, Objection>();
  for (const round of rounds.filter((each) => !isClean(each))) {
    const at = model.indexOf(round.turn);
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
    if (at > parting || (!known && round.missing.some(({ isValue }) => isValue))) {
      return [...asked.values(), { ...claim, summary: OUT_OF_STEP, ground: "none" }];
    }
    const fault = known && faultIn(round, isSilent, output, answers, known);
    if (fault) return [{ ...claim, summary: fault, ground: "proof" }];
    if (asked.size > MOST_QUESTIONS) continue;
    for (const ground of questionsOn(round, output)) {
      asked.getOrInsert(ground.key, { ...claim, summary: "", ground });
    }
  }
  const all = [...asked.values()];
  return all.length > MOST_QUESTIONS ? [{ ...all[0], summary: TOO_MANY, ground: "none" }] : all;
}

function crashIn({ crash, replies }: Dialogue): Objection[] {
  const rule = "A program must answer, and never crash.";
  return crash
    ? [{
      at: replies.length - 1,
      summary: `The program ${crash}.`,
      rule,
      expected: "an answer",
      ground: "proof",
    }]
    : [];
}

/** Output that is too long to read is compared as text, and a difference in it is left to a person. */
function compareLong(
  test: AnsweredTest,
  dialogue: Dialogue,
  chance: AnswerKey["chance"],
): Objection[] {
  if (dialogue.crash) return crashIn(dialogue);
  const [files, text] = [compareFiles(test, dialogue), compareText(test, dialogue)];
  const isProof = test.isExact && chance === "none";
  return [
    ...files,
    ...text.map((each): Objection =>
      isProof ? each : { ...each, ground: "none", summary: `${TOO_LONG} ${each.summary}` }
    ),
  ];
}

function compareBatch(
  { tests, read }: Batch,
  dialogues: readonly Dialogue[],
  { chance, settings }: AnswerKey,
): Objection[][] {
  const files = tests.map((test, n) => compareFiles(test, dialogues[n]));
  const same = tests.map((test, n) => isSame(test, dialogues[n]));
  if (same.every(Boolean) && (chance === "none" || files.flat().length === 0)) return files;

  const output = read();
  const trials = trialsOf(output, dialogues, settings.ignore ?? []);
  const parted = partings(trials);
  // One that neither gets a test right nor mostly ends with the model may want other inputs.
  const isInStep = 2 * trials.filter(endsAlike).length >=
      trials.filter(({ dialogue }) => !dialogue.crash).length ||
    trials.some(({ rounds, student, model }) =>
      student.length === model.length && rounds.some(hasAnswered) &&
      rounds.every(({ missing }) => !missing.some(({ isValue }) => isValue))
    );
  const known = isInStep ? learn(trials.map(({ rounds }) => rounds)) : undefined;

  function objectionsTo(trial: Trial, n: number): Objection[] {
    if (trial.student.length === 0) return compareLong(tests[n], trial.dialogue, chance);
    if (same[n]) return files[n];
    const flow = flowIn(trial, trials, parted[n]);
    const answers = tests[n].isExact
      ? compareText(tests[n], trial.dialogue)
      : answersIn(trial, output, settings, known, parted[n]);
    // What a program has printed while it still wants input may not be its answer yet.
    const lost = flow.find(({ ground }) => ground === "none")?.at ?? Infinity;
    return [...answers.filter(({ at }) => at < lost), ...flow, ...files[n]];
  }
  return trials.map((trial, n) => {
    const [found, draws, { replies, crash, wentOn }] = [
      objectionsTo(trial, n),
      drawsIn(trial, trials, chance),
      trial.dialogue,
    ];
    const readsNothing = replies.length === 1 && trial.model.length > 1;
    const stands = draws === "same" || readsNothing || (crash && !wentOn) ||
      (draws === "likely" && found.every(({ ground }) => ground !== "proof"));
    return stands
      ? found
      : found.slice(0, 1).map((each) => ({ ...each, summary: OTHER_DRAWS, ground: "none" }));
  });
}

/** Many questions on a program's own values would serve no other student, so a person reads it. */
function withFewQuestions(tests: readonly Objection[][]): Objection[][] {
  const keyOf = ({ ground }: Objection): string[] =>
    typeof ground === "object" && !ground.phrase ? [ground.key] : [];
  if (new Set(tests.flat().flatMap(keyOf)).size <= MOST_QUESTIONS) return [...tests];
  return tests.map((all) =>
    all.map((each) =>
      keyOf(each).length > 0 ? { ...each, summary: TOO_MANY, ground: "none" } : each
    )
  );
}

/** What stands against each test's dialogue. A test with no objections passes. */
export function compare(key: AnswerKey, all: readonly Dialogue[]): Objection[][] {
  const played = new Map(key.tests.map((test, n) => [test, all[n]]));
  const found = new Map(
    key.batches.flatMap((batch) =>
      compareBatch(batch, batch.tests.map((test) => played.get(test)!), key).map((
        each,
        n,
      ) => [batch.tests[n], each])
    ),
  );
  return withFewQuestions(
    key.tests.map((test, n) => found.get(test) ?? compareLong(test, all[n], key.chance)),
  );
}
