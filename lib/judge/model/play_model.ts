// Plays the tests to a model solution, once, and keeps its answers.

import { UserError } from "../../core/errors.ts";
import { abnormalEnd, Play } from "../referee/play.ts";
import type { GameSetup, ProgramUnderTest } from "../referee/program.ts";
import { describeTyped } from "../../report/details.ts";
import { asksAgain, type Played, playTest } from "./playing.ts";
import { linesOf, wordingOf } from "./reading/lines.ts";
import type { Answer, AnsweredTest, Model, Test } from "./test.ts";

/** How many other pins are tried in all, to see whether chance plays a part. */
const OTHER_PINS = 10;

/** How C, C++, Java and Python come by a generator. */
const GENERATOR = /\b(rand|[dlm]rand48|[Rr]andom)\s*\(|\b(import|from) random\b|<random>/;

function gistOf({ play, written }: Played): string {
  return JSON.stringify([play.steps, written]);
}

function checkSound(test: Test, first: Played, second: Played): void {
  const fault = (what: string): UserError =>
    new UserError(`in the test ${test.id}, the model solution ${what}`);
  const { play, written } = first;
  const how = abnormalEnd(play.last);
  if (how) throw fault(`${how}; typed: ${describeTyped(play.inputs)}`);
  const missing = test.compare.find((path) => !Object.hasOwn(written, path));
  if (missing) throw fault(`writes no file ${missing} (of up to 1 MB)`);
  if (gistOf(first) !== gistOf(second)) {
    throw fault(
      "does not answer the same twice; look for a variable that is never set, or chance that no pin reaches",
    );
  }
}

/**
 * `struck` are the shapes of extras, in which chance doesn't count. Only its `source` can show that
 * it draws from a generator with a fixed seed, or with none.
 */
export async function playModel(
  program: ProgramUnderTest,
  tests: readonly Test[],
  struck: readonly string[] = [],
  source = "",
): Promise<Model> {
  const open = (setup: GameSetup): Promise<Play> => Play.open(program, setup);
  const results = ({ play: { steps }, written }: Played): string =>
    JSON.stringify([
      written,
      steps.slice(steps.length > 1 ? 1 : 0).map(({ printed }) => linesOf(printed, struck)),
    ]);
  const repeated = new Map<string, boolean>();
  const answered: AnsweredTest[] = [];
  let chance: Model["chance"] = "none";
  let followsPin = false;
  let otherPin = 1000;
  for (const test of tests) {
    const played = await playTest(open, test, test.inputs);
    checkSound(test, played, await playTest(open, test, test.inputs));
    const { play, written } = played;
    const answers: Answer[] = [];
    for (const [at, { printed, stop }] of play.steps.entries()) {
      const key = [play.steps[at - 1]?.printed ?? "", printed].map(wordingOf).join("\n\n") +
        stop.kind;
      if (!repeated.has(key)) repeated.set(key, await asksAgain(open, test, play, at));
      const waits = at > 0 && repeated.get(key) ? "asks again" : "waits";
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
      if (results(other) === results(played)) continue;
      const end = other.play.inputs.length;
      const goesOn = await asksAgain(open, { ...test, pin: other.play.setup.pin }, other.play, end);
      chance = goesOn && answers.at(-1)!.next !== "asks again" ? "ending" : "answers";
    }
  }
  return { tests: answered, chance: !followsPin && GENERATOR.test(source) ? "answers" : chance };
}
