// Compares a program's dialogues with the model's, by the rules of docs/reference/comparison.md.
// It starts no program: dialogues go in, and each test's objections come out.

import type { AnswerKey, Batch } from "../answer_key.ts";
import type { Dialogue } from "../playing.ts";
import type { AnsweredTest } from "../test.ts";
import { answersIn, MOST_QUESTIONS, TOO_MANY } from "./answers.ts";
import { drawsIn } from "./chance.ts";
import { compareFiles, compareText, tidy } from "./exact.ts";
import { firstMisunderstood, flowIn, isInStep, partings, silenceIn } from "./flow.ts";
import type { Objection } from "./objection.ts";
import { learn } from "./proof.ts";
import { type Trial, trialsOf } from "./trials.ts";

const TOO_LONG = "The output is too long to compare in other words.";
const MISUNDERSTOOD = "It may have been given another input than it asked for.";
const OTHER_DRAWS =
  "It may draw its chance in another way than the model, so their answers cannot be compared.";

/** Rule 1. */
function isSame({ answers, status }: AnsweredTest, { replies, stop, crash }: Dialogue): boolean {
  const endsAlike = answers.at(-1)!.next === "ends"
    ? stop.kind === "exited" && stop.status === (status ?? stop.status)
    : stop.kind === "waiting";
  return endsAlike && !crash && replies.length === answers.length &&
    replies.every((text, at) => tidy(text) === tidy(answers[at].printed));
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

/** A test whose output was not read: it crashed, or is too long. Then it is compared as text. */
function compareAsText(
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
  const known = isInStep(trials) ? learn(trials.map(({ rounds }) => rounds)) : undefined;

  function objectionsTo(trial: Trial, n: number): Objection[] {
    if (trial.student.length === 0) return compareAsText(tests[n], trial.dialogue, chance);
    if (same[n]) return files[n];
    const flow = flowIn(trial, trials, parted[n]);
    const answers = tests[n].isExact
      ? compareText(tests[n], trial.dialogue)
      : [...answersIn(trial, output, settings, known, parted[n]), ...silenceIn(trial)];
    // What a program has printed while it still wants input may not be its answer yet.
    const lost = flow.find(({ ground }) => ground === "none")?.at ?? Infinity;
    return [...answers.filter(({ at }) => at < lost), ...flow, ...files[n]];
  }
  return trials.map((trial, n) => {
    const found = objectionsTo(trial, n);
    const draws = drawsIn(trial, trials, chance);
    const { replies, crash, wentOn } = trial.dialogue;
    const readsNothing = replies.length === 1 && trial.model.length > 1;
    const stands = draws === "same" || readsNothing || (crash && !wentOn) ||
      (draws === "likely" && found.every(({ ground }) => ground !== "proof"));
    return stands
      ? found
      : found.slice(0, 1).map((each) => ({ ...each, summary: OTHER_DRAWS, ground: "none" }));
  });
}

/** What a program does is no proof, and no fair question, once it is given what it did not ask for. */
function asFarAsUnderstood(
  found: Objection[],
  test: AnsweredTest,
  dialogue: Dialogue,
): Objection[] {
  if (found.length === 0) return found;
  const from = firstMisunderstood(test, dialogue);
  return found.map((each) =>
    each.ground !== "none" && each.at >= from
      ? { ...each, summary: `${MISUNDERSTOOD} ${each.summary}`.trim(), ground: "none" }
      : each
  );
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
    key.tests.map((test, n) =>
      asFarAsUnderstood(found.get(test) ?? compareAsText(test, all[n], key.chance), test, all[n])
    ),
  );
}
