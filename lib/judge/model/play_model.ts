// Plays the tests to a model solution, once, and keeps its answers.

import { UserError } from "../../core/errors.ts";
import { abnormalEnd, Play } from "../referee/play.ts";
import type { GameSetup, ProgramUnderTest } from "../referee/program.ts";
import { describeTyped } from "../../report/details.ts";
import { linesOf, promptOf } from "./comparison/turns.ts";
import { type Played, playTest, TRIAL } from "./playing.ts";
import type { Answer, AnsweredTest, Model, Test } from "./test.ts";

/** How many other pins are tried in all, to see whether chance plays a part. */
const OTHER_PINS = 10;

/** How many times in all an input is typed twice, to see whether the model asks again after it. */
const MOST_EXPERIMENTS = 30;

function gistOf({ play, written }: Played): string {
  return JSON.stringify([play.steps, written]);
}

function checkRepeats(test: Test, first: Played, second: Played): void {
  const fault = (what: string): UserError =>
    new UserError(`in the test ${test.id}, the model solution ${what}`);
  const { play, written } = first;
  const how = abnormalEnd(play.last);
  if (how) {
    throw fault(test.stdin === undefined ? `${how}; typed: ${describeTyped(play.inputs)}` : how);
  }
  const missing = test.compare.find((path) => !Object.hasOwn(written, path));
  if (missing) throw fault(`writes no file ${missing} (of up to 1 MB)`);
  if (gistOf(first) !== gistOf(second)) {
    throw fault(
      "does not answer the same twice; look for a variable that is never set, or chance that no pin reaches",
    );
  }
}

function wordingOf(printed: string): string {
  return [...new Set(linesOf(printed, 0, "ends", []).map(({ shape }) => shape))].join("\n");
}

/** `usesRandomNumbers` says that its source draws from a generator, perhaps with a fixed seed. */
export async function playModel(
  program: ProgramUnderTest,
  tests: readonly Test[],
  { ignore = [], usesRandomNumbers = false }: {
    ignore?: readonly string[];
    usesRandomNumbers?: boolean;
  } = {},
): Promise<Model> {
  const open = (setup: GameSetup): Promise<Play> => Play.open(program, setup);
  const experiments = new Map<string, boolean>();

  /** It repeats its prompt, or answers the same if the last input is typed once more. */
  async function asksAgain(
    test: Test,
    { steps, inputs, setup }: Play,
    at: number,
  ): Promise<boolean> {
    const { printed, stop } = steps[at];
    if (at === 0 || stop.kind !== "waiting") return false;
    const [before, now] = [steps[at - 1].printed, printed].map(promptOf);
    if (before === now) return true;
    const key = `${before}\n${now}`;
    if (!experiments.has(key) && experiments.size < MOST_EXPERIMENTS) {
      const twice = [...inputs.slice(0, at), inputs[at - 1]];
      const { play } = await playTest(open, test, twice, { ...TRIAL, pin: setup.pin });
      experiments.set(key, play.isWaiting && wordingOf(play.last.printed) === wordingOf(printed));
    }
    return experiments.get(key) ?? false;
  }

  /** Chance in what is ignored decides no answer. */
  const results = ({ play: { steps }, written }: Played): string =>
    JSON.stringify([
      written,
      steps.flatMap(({ printed }) => linesOf(printed, 0, "ends", ignore)).map(({ tokens }) =>
        tokens.map(({ text }) => text)
      ),
    ]);
  const answered: AnsweredTest[] = [];
  let chance: Model["chance"] = "none";
  let followsPin = false;
  let otherPin = 1000;
  for (const test of tests) {
    const played = await playTest(open, test, test.inputs);
    checkRepeats(test, played, await playTest(open, test, test.inputs));
    const { play, written } = played;
    const answers: Answer[] = [];
    for (const [at, { printed, stop }] of play.steps.entries()) {
      const waits = await asksAgain(test, play, at) ? "asks again" : "waits";
      answers.push({ printed, next: stop.kind === "waiting" ? waits : "ends" });
    }
    const { stop } = play.last;
    const status = stop.kind === "exited" ? stop.status : undefined;
    answered.push({ ...test, inputs: play.inputs, answers, status, written });

    for (let n = 0; n < OTHER_PINS / tests.length && chance !== "ending"; n++) {
      const other = await playTest(open, test, play.inputs, {
        pin: otherPin++,
        timeLimit: "short",
      });
      followsPin ||= gistOf(other) !== gistOf(played);
      if (gistOf(other) === gistOf(played) || results(other) === results(played)) continue;
      const end = other.play.inputs.length;
      const goesOn = await asksAgain(test, other.play, end);
      chance = goesOn && answers.at(-1)!.next !== "asks again" ? "ending" : "answers";
    }
  }
  return { tests: answered, chance: !followsPin && usesRandomNumbers ? "answers" : chance };
}
