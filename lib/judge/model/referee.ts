// A model's tests as a referee. Before anything fails, the inputs are tried in other arrangements.

import { v } from "../../core/schema.ts";
import { STORED_FINDING } from "../../report/stored_finding.ts";
import type { Play } from "../referee/play.ts";
import type { Launcher, Referee } from "../referee/referee.ts";
import { describeTyped } from "../../report/details.ts";
import type { Meanings } from "../../report/phrases.ts";
import type { Finding, Input } from "../../report/result.ts";
import { type Arrangement, AS_GIVEN, LAYOUTS, ledBy, otherOrders } from "./arrangements.ts";
import { compare, isSound, leftOpen } from "./comparing/compare.ts";
import { asksInOrder, isWaiting, tookAllInputs } from "./comparing/flow.ts";
import type { Dialogue } from "./comparing/replies.ts";
import { asksAgain, playTest, TERMINAL, TRIAL } from "./playing.ts";
import type { Expected } from "./reading/rounds.ts";
import type { Model } from "./test.ts";

/** What a student's program is held to. */
export interface AnswerKey {
  readonly expected: readonly Expected[];
  readonly chance: Model["chance"];
  readonly meanings: Meanings;
}

/** All the tests, played in one arrangement. */
interface Attempt {
  readonly arrangement: Arrangement;
  readonly dialogues: readonly Dialogue[];
  readonly findings: readonly Finding[];
  /** How many tests pass, or wait only for the meaning of a phrase. */
  readonly sound: number;
  /** In how many tests it took all the inputs, and then ended. */
  readonly ended: number;
}

function arranged({ rounds }: Expected, { arrange }: Arrangement): (readonly Input[])[] {
  return rounds.map(({ inputs }, round) => arrange(inputs, round));
}

async function attempt(
  { open }: Launcher,
  key: AnswerKey,
  arrangement: Arrangement,
): Promise<Attempt> {
  const plays = new Map<Dialogue, Play>();
  // Every crash in the attempt that counts is a test's failure, and the others mean nothing.
  const setup = arrangement === AS_GIVEN ? { isGuess: true } : TRIAL;
  for (const expected of key.expected) {
    const rounds = arranged(expected, arrangement);
    const { play, written } = await playTest(open, expected.test, rounds.flat(), setup);
    let typed = 0;
    const ends = rounds.map(({ length }) => typed += length);
    const again = await asksAgain(open, expected.test, play, play.inputs.length);
    plays.set({ ...expected, steps: play.steps, ends, asksAgain: again, written }, play);
  }
  const dialogues = [...plays.keys()];
  const findings = compare(
    dialogues,
    key.chance,
    key.meanings,
    (objection) => plays.get(objection.dialogue)!.evidence(objection, objection.at),
  );
  const ended = dialogues.filter((each) => tookAllInputs(each) && !isWaiting(each)).length;
  return { arrangement, dialogues, findings, sound: findings.filter(isSound).length, ended };
}

/** A wrong program can do a little better by accident in another order, so that takes more. */
function isBetter({ arrangement, findings, sound, ended }: Attempt, best: Attempt): boolean {
  if (arrangement.obstacle) return sound === findings.length || sound > 2 * best.sound;
  return sound > best.sound || (best.sound === 0 && ended > best.ended);
}

async function bestAttempt(launcher: Launcher, key: AnswerKey): Promise<Attempt> {
  const inputsBy = (arrangement: Arrangement): string =>
    JSON.stringify(key.expected.map((each) => arranged(each, arrangement)));
  const tried = new Set([inputsBy(AS_GIVEN)]);
  let best = await attempt(launcher, key, AS_GIVEN);
  async function consider(arrangement: Arrangement): Promise<void> {
    if (best.sound === key.expected.length || tried.has(inputsBy(arrangement))) return;
    tried.add(inputsBy(arrangement));
    launcher.announce("other arrangements of the inputs");
    const next = await attempt(launcher, key, arrangement);
    if (isBetter(next, best)) best = next;
  }
  for (const layout of LAYOUTS) await consider(layout);
  const layout = best.arrangement;
  const rounds = key.expected.flatMap((each) => arranged(each, AS_GIVEN));
  const isInOrder = layout === AS_GIVEN && best.dialogues.every(asksInOrder);
  for (const order of isInOrder ? [] : otherOrders(layout, rounds)) await consider(order);
  for (const first of best.sound < key.expected.length ? ["1", "y"] : []) {
    // A program that takes it for one more guess asks no such question.
    const [{ test }] = key.expected;
    const { play } = await playTest(launcher.open, test, [first], TRIAL);
    const hasGoneOn = play.isWaiting && !await asksAgain(launcher.open, test, play, 1);
    if (hasGoneOn) await consider(ledBy(first, layout));
  }
  return best;
}

/** The model asks again in this test, whose inputs a program takes on other lines. */
function isRetypedOtherwise({ test, rounds }: Expected, { arrange }: Arrangement): boolean {
  return test.answers.some(({ next, printed }) => next === "asks again" && printed.trim()) &&
    rounds.some(({ inputs }) => arrange(inputs, 0).join("\n") !== inputs.join("\n"));
}

async function observe(launcher: Launcher, key: AnswerKey): Promise<readonly Finding[]> {
  launcher.announce("the tests");
  const { arrangement, findings } = await bestAttempt(launcher, key);
  return findings.map((finding, n) => {
    const expected = key.expected[n];
    const typed = describeTyped(arranged(expected, arrangement).flat());
    if (arrangement.obstacle) {
      return leftOpen(finding, `${arrangement.obstacle} It does better with ${typed}.`);
    }
    if (finding.verdict !== "fail" || !isRetypedOtherwise(expected, arrangement)) return finding;
    const why = "It takes its inputs on other lines, so it may want more of them typed again.";
    return leftOpen(finding, why);
  });
}

export function modelReferee(name: string, key: AnswerKey): Referee<readonly Finding[]> {
  return {
    game: name,
    settings: {},
    terminal: TERMINAL,
    observe: async (launcher) =>
      (await observe(launcher, key)).map((each) => ({ ...each, ...v.parse(STORED_FINDING, each) })),
    checks: key.expected.map(({ test: { id } }, n) => ({
      id,
      title: `It passes the test ${id}`,
      judge: (findings) => findings[n],
    })),
  };
}
