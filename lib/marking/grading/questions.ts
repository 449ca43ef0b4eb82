// The questions that a class's findings ask, and what each answer would do.

import { type Answers, openQuestions, settle } from "../../report/questions.ts";
import { type Finding, hasPassed, type Question } from "../../report/result.ts";
import type { Mark, MarkSheet } from "./marks.ts";
import { sum } from "./points.ts";

/** How the checks that rest on a question would stand. */
export interface Effect {
  readonly pass: number;
  readonly fail: number;
  /** Another question holds them up too. */
  readonly open: number;
  /** What those that pass are worth, over the whole class. */
  readonly points: number;
}

export interface ClassQuestion {
  readonly question: Question;
  readonly answer?: boolean;
  /** The id of everyone who shows this difference. */
  readonly students: readonly string[];
  /** Those of them who have a check that waits on the answer. */
  readonly waiting: readonly string[];
  readonly ifYes: Effect;
  readonly ifNo: Effect;
}

/** One check of one student that asks a question. */
interface Use {
  readonly question: Question;
  readonly mark: Mark;
  readonly id: string;
}

function settledAlone({ question, mark, id }: Use, answers: Answers): Finding {
  const finding = mark.machine.findings[id];
  return settle({ ...finding, asked: { questions: [question], otherwise: finding } }, answers);
}

function effectOf(uses: readonly Use[], given: Answers, answer: boolean): Effect {
  const assumed = Object.fromEntries(uses.map(({ question }) => [question.key, answer]));
  const answers = { ...given, answers: { ...given.answers, ...assumed } };
  const after = uses.map(({ mark, id }) => ({
    verdict: settle(mark.machine.findings[id], answers).verdict,
    worth: mark.checks[id].worth,
  }));
  const passed = after.filter(hasPassed);
  const fail = after.filter(({ verdict }) => verdict === "fail").length;
  const points = sum(passed.map(({ worth }) => worth));
  return { pass: passed.length, fail, open: after.length - passed.length - fail, points };
}

/** The commonest first. One that is answered stays listed, so that its answer can be changed. */
export function classQuestions({ marks, answers }: MarkSheet): ClassQuestion[] {
  const given = answers instanceof Error ? {} : answers;
  const all = marks.flatMap((mark) =>
    Object.entries(mark.machine.findings).flatMap(([id, finding]) => {
      const byKey = new Map(openQuestions(finding).map((each) => [each.key, each]));
      return [...byKey.values()].map((question): Use => ({ question, mark, id }));
    })
  );
  const idsOf = (uses: Use[]): string[] => [...new Set(uses.map(({ mark }) => mark.student.id))];
  return [...Map.groupBy(all, ({ question }) => question.key).values()].map((uses) => {
    const said = uses.map((use) => settledAlone(use, given).asked?.questions[0].answer);
    const left = uses.filter(({ mark, id }) => !Object.hasOwn(mark.decisions.verdicts ?? {}, id));
    const answer = said.includes(undefined) ? undefined : said[0];
    const waiting = left.filter(({ mark, id }) => mark.judgement.findings[id].verdict === "unread");
    return {
      question: uses[0].question,
      answer,
      students: idsOf(uses),
      waiting: answer === undefined ? idsOf(waiting) : [],
      ifYes: effectOf(left, given, true),
      ifNo: effectOf(left, given, false),
    };
  }).sort((a, b) => b.students.length - a.students.length);
}
