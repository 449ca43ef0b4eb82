// A model's tests as a referee: it plays them, and words what the comparison finds.

import { describeTyped, details } from "../../report/details.ts";
import { questionKey, settle } from "../../report/questions.ts";
import { fail, type Finding, pass, type Question } from "../../report/result.ts";
import type { Launcher, Referee } from "../referee/referee.ts";
import type { AnswerKey } from "./answer_key.ts";
import { arranged, type Arrangement, LAYOUTS, otherOrders } from "./arrangements.ts";
import { compare } from "./comparison/compare.ts";
import type { Objection } from "./comparison/objection.ts";
import { groups, promptOf } from "./comparison/turns.ts";
import { type Conversation, converse, TERMINAL, TRIAL } from "./playing.ts";

/** Where the answer is the input in another form, another layout of the input may do the work. */
const RETYPED: Objection = {
  at: 0,
  summary: "It may only repeat them.",
  rule: "It must take its inputs as the model solution does.",
  expected: "an answer to the test's own input",
  ground: "none",
};

/** All the tests, played in one way. */
interface Attempt {
  readonly conversations: readonly Conversation[];
  readonly objections: readonly (readonly Objection[])[];
}

function judged(key: AnswerKey, conversations: readonly Conversation[]): Attempt {
  return { conversations, objections: compare(key, conversations.map(({ dialogue }) => dialogue)) };
}

function phraseIn({ ground }: Objection): Question["phrase"] {
  return typeof ground === "object" ? ground.phrase : undefined;
}

function isAboutWords(objection: Objection): boolean {
  return phraseIn(objection) !== undefined;
}

/** How many tests pass, or wait only for the meaning of some words. */
function working({ objections }: Attempt): number {
  return objections.filter((each) => each.every(isAboutWords)).length;
}

/**
 * How well each test went: 2 for a pass, and 1 if it waits only for the meaning of some words.
 * A phrase that comes for several outcomes counts for nothing, since wrong inputs bring that about.
 */
function scores({ objections }: Attempt): number[] {
  const phrases = objections.flat().flatMap((each) => phraseIn(each) ?? []);
  const clear = new Set(
    groups(phrases, ({ text }) => [text])
      .filter((same) => same.every(({ expected }) => expected === same[0].expected)).flat(),
  );
  return objections.map((each) =>
    each.length === 0 ? 2 : Number(each.every((one) => clear.has(phraseIn(one)!)))
  );
}

function score(attempt: Attempt): number {
  return scores(attempt).reduce((sum, each) => sum + each, 0);
}

function crashes({ conversations }: Attempt): number {
  return conversations.filter(({ dialogue }) => dialogue.crash).length;
}

function findingOf(objections: readonly Objection[], { play, typed }: Conversation): Finding {
  const failure = (objection: Objection): Finding =>
    fail(objection.summary, play.evidence(objection, typed[objection.at] ?? play.inputs.length));
  const proved = objections.find(({ ground }) => ground === "proof");
  if (proved) return failure(proved);
  const open = objections.find(({ ground }) => ground === "none");
  const given = play.setup.stdin ? "its input file" : describeTyped(play.inputs);
  const otherwise: Finding = open
    ? { verdict: "unread", summary: open.summary, details: details(failure(open)) }
    : pass(`Given ${given}, its answer is the model's.`);
  const questions = objections.flatMap((each): Question[] =>
    typeof each.ground === "object" ? [{ ...each.ground, details: details(failure(each)) }] : []
  );
  return questions.length > 0 ? { ...otherwise, asked: { questions, otherwise } } : otherwise;
}

/** The tests in the arrangement in which they go best, if `least` of them work, and it does better. */
async function rearranged(
  { open, announce }: Launcher,
  key: AnswerKey,
  given: Attempt,
  arrangements: readonly Arrangement[],
  least: number,
): Promise<Attempt | undefined> {
  const tried = new Set([JSON.stringify(key.tests.map(({ inputs }) => inputs))]);
  let best = given;
  for (const arrange of arrangements) {
    const lines = key.tests.map((test) => arranged(test, arrange));
    const text = JSON.stringify(lines.map((each) => each.flat()));
    if (tried.has(text)) continue;
    tried.add(text);
    announce("other arrangements of the inputs");
    const conversations: Conversation[] = [];
    for (const [n, test] of key.tests.entries()) {
      conversations.push(await converse(open, test, lines[n], TRIAL));
    }
    const attempt = judged(key, conversations);
    // A test whose lines are unchanged says nothing of the arrangement.
    const helps = scores(attempt).some((each, n) =>
      each > 0 && JSON.stringify(lines[n].flat()) !== JSON.stringify(key.tests[n].inputs)
    );
    if (
      helps && working(attempt) >= least && score(attempt) > score(best) &&
      crashes(attempt) <= crashes(given)
    ) best = attempt;
    if (score(best) === 2 * key.tests.length) break;
  }
  return best === given ? undefined : best;
}

/** Inputs that were split, joined or reordered can give a pass or a question on words, and never a `fail`. */
function withoutProof(objections: readonly Objection[]): Objection[] {
  return objections.map((each) => {
    const summary = `It takes its inputs on other lines than the model. ${each.summary}`.trim();
    return isAboutWords(each) ? each : { ...each, ground: "none", summary };
  });
}

async function observe(launcher: Launcher, key: AnswerKey): Promise<Finding[]> {
  launcher.announce("the tests");
  const { tests } = key;
  const conversations: Conversation[] = [];
  // A crash in these games is a test's failure, so it needs no note of its own.
  for (const test of tests) {
    conversations.push(await converse(launcher.open, test, undefined, { isGuess: true }));
  }
  const given = judged(key, conversations);
  const troubled = [...tests.keys()].filter((n) =>
    tests[n].inputs.length > 0 && given.objections[n].length > 0
  );
  const losesStep = (n: number): boolean => {
    const { replies, stop, crash } = conversations[n].dialogue;
    return replies.length > 1 &&
      (crash !== undefined || replies.length < tests[n].answers.length || stop.kind === "waiting" ||
        working(given) === 0);
  };
  const asksOtherwise = (n: number): boolean =>
    conversations[n].dialogue.replies.slice(0, -1).some((text, at) =>
      promptOf(text) !== promptOf(tests[n].answers[at].printed)
    );

  const relaid = troubled.some(losesStep) && await rearranged(launcher, key, given, LAYOUTS, 1);
  if (relaid) {
    const doubts = key.batches.every(({ read }) => read().repeatsInput) ? [RETYPED] : [];
    return relaid.objections.map((each, n) =>
      findingOf(withoutProof([...each, ...doubts]), relaid.conversations[n])
    );
  }
  const moved = troubled.find(asksOtherwise);
  const reordered = moved !== undefined && scores(given).includes(0) &&
    await rearranged(launcher, key, given, otherOrders(tests[moved]), tests.length);
  if (!reordered) return given.objections.map((each, n) => findingOf(each, conversations[n]));

  const [student, model] = [
    conversations[moved].dialogue.replies,
    tests[moved].answers.map(({ printed }) => printed),
  ].map((texts) => texts.slice(0, -1).slice(0, 4));
  const order: Objection = {
    at: 0,
    summary: "",
    rule: "It must take its inputs in the model solution's order.",
    expected: model.join("\n"),
    ground: {
      key: `order of inputs: ${
        questionKey(student.map(promptOf).join(" / "), model.map(promptOf).join(" / "))
      }`,
      text: "It is right only if its inputs are typed in another order. Is that allowed?",
      student: student.join("\n"),
      model: model.join("\n"),
    },
  };
  return reordered.objections.map((each, n) =>
    findingOf([order, ...each], reordered.conversations[n])
  );
}

export function modelReferee(name: string, key: AnswerKey): Referee<readonly Finding[]> {
  return {
    game: name,
    settings: {},
    terminal: TERMINAL,
    observe: (launcher) => observe(launcher, key),
    checks: key.tests.map(({ id }, n) => ({
      id,
      title: `It passes the test ${id}`,
      judge: (findings) => settle(findings[n], key.settings),
    })),
  };
}
