// Compares fake programs with a fake model solution, in memory.

import { type AnswerKey, answerKey, checkExercise } from "../../lib/judge/model/answer_key.ts";
import { parseTest } from "../../lib/judge/model/files/test_files.ts";
import { playModel } from "../../lib/judge/model/play_model.ts";
import { modelReferee } from "../../lib/judge/model/referee.ts";
import type { AssignmentSettings } from "../../lib/judge/model/settings.ts";
import { judge } from "../../lib/judge/referee/referee.ts";
import { equal } from "./assert.ts";
import { fakeProgram, type Script } from "./fake_program.ts";

export interface Exercise {
  model: Script;
  /** The text of each test's file, with | between its lines. */
  tests: string[];
  settings?: AssignmentSettings;
  usesRandomNumbers?: boolean;
}

/** A program that asks each prompt, and then prints its answer to the numbers typed. */
export function asking(prompts: string[], answer: (...values: number[]) => string): Script {
  return function* ({ print }) {
    const values = [];
    for (const prompt of prompts) {
      print(prompt);
      values.push(Number(yield));
    }
    print(`${answer(...values)}\n`);
  };
}

/** The same for words. */
export function reading(prompts: string[], answer: (...lines: string[]) => string): Script {
  return function* ({ print }) {
    const lines = [];
    for (const prompt of prompts) lines.push((yield print(prompt)) ?? "");
    print(`${answer(...lines)}\n`);
  };
}

/** The same program with a closing question, which any answer but "y" ends. */
export function withAgain(script: Script): Script {
  return function* (world) {
    do {
      yield* script(world);
      world.print("Again? (y/n) ");
    } while ((yield) === "y");
    world.print("Bye.\n");
  };
}

export async function define({ model, tests, settings = {}, usesRandomNumbers }: Exercise) {
  const parsed = tests.map((text, n) =>
    parseTest(`t${n}.txt`, new TextEncoder().encode(text.replaceAll("|", "\n")))
  );
  const definition = {
    name: "exercise",
    settings,
    ...await playModel(fakeProgram(model), parsed, { ignore: settings.ignore, usesRandomNumbers }),
  };
  checkExercise(definition);
  return definition;
}

const keys = new WeakMap<Exercise, Promise<AnswerKey>>();

export async function resultsOf(exercise: Exercise, student: Script) {
  const key = await keys.getOrInsertComputed(exercise, () => define(exercise).then(answerKey));
  return (await judge(modelReferee("exercise", key), fakeProgram(student))).checks;
}

export function initialsOf(findings: readonly { verdict: string }[]) {
  return findings.map(({ verdict }) => verdict[0]).join("");
}

/** One test for each case, which gives the first letter of each verdict that it must get. */
export function testCases(
  topic: string,
  exercise: Exercise,
  cases: Record<string, [string, Script]>,
) {
  for (
    const [name, [verdicts, student]] of Object.entries({
      "the model itself": ["p".repeat(exercise.tests.length), exercise.model] as [string, Script],
      ...cases,
    })
  ) {
    Deno.test(`${topic}: ${name}`, async () => {
      const results = await resultsOf(exercise, student);
      equal(
        initialsOf(results),
        verdicts,
        [
          `${initialsOf(results)}, not ${verdicts}`,
          ...new Set(
            results.filter(({ verdict }) => verdict !== "pass").map(({ summary }) => summary),
          ),
        ].join("\n"),
      );
    });
  }
}
