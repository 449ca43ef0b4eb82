// The rules of evidence that hold for every referee: a failure repeats, and no crash is dropped.

import { sameBytes } from "../../hosts/encoding.ts";
import { describeTyped } from "../../report/details.ts";
import {
  CTRL_C,
  type Evidence,
  type Finding,
  note,
  type Result,
  unread,
} from "../../report/result.ts";
import { abnormalEnd, isCrash, Play } from "./play.ts";
import type { GameSetup, ProgramUnderTest, Step } from "./program.ts";

/** The steps of the game that some evidence comes from, up to its last input. */
function stepsBehind({ game }: Evidence, plays: readonly Play[]): [GameSetup, Step[]] | undefined {
  const key = JSON.stringify(game);
  const stdin = game.stdin === undefined ? undefined : Uint8Array.fromBase64(game.stdin);
  const play = plays.find((each) =>
    each.setup.pin === game.pin && game.inputs.every((input, n) => input === each.inputs[n]) &&
    (!stdin || (each.setup.stdin && sameBytes(stdin, each.setup.stdin))) &&
    JSON.stringify(each.replayable(game.inputs.length)) === key
  );
  return play && [play.setup, play.steps.slice(0, game.inputs.length + 1)];
}

/** Whether the game behind a failure goes the same way again, with all the time that it may take. */
export async function repeats(
  { evidence }: Finding,
  plays: readonly Play[],
  program: ProgramUnderTest,
): Promise<boolean> {
  const behind = evidence && stepsBehind(evidence, plays);
  if (!behind) return false;
  const [setup, steps] = behind;
  const { inputs } = evidence.game;
  const { steps: again } = await Play.through(program, { ...setup, timeLimit: "whole" }, inputs);
  // How much a program prints before it is stopped depends on the machine.
  const gist = (step: Step): string => abnormalEnd(step) ?? `${step.stop.kind} ${step.printed}`;
  return again.length === steps.length && again.every((step, n) => gist(step) === gist(steps[n]));
}

export function isHang({ evidence }: Finding, plays: readonly Play[]): boolean {
  return (evidence && stepsBehind(evidence, plays))?.[1].at(-1)?.stop.kind === "timeout";
}

/** Whether a crash or hang at the start comes with every pin that is tried, and never without. */
export async function isCausedByPin(
  { evidence }: Finding,
  plays: readonly Play[],
  program: ProgramUnderTest,
): Promise<boolean> {
  const [setup, steps] = evidence?.game.inputs.length === 0 && stepsBehind(evidence, plays) || [];
  if (!setup || !abnormalEnd(steps![0])) return false;
  const starts = async (other: GameSetup): Promise<boolean> =>
    !abnormalEnd((await Play.through(program, other, [])).last);
  return await starts({ ...setup, isUnpinned: true }) &&
    !await starts({ ...setup, pin: setup.pin + 1 });
}

export const CAUSED_BY_PIN = unread(
  "It does not start while its clock and chance are pinned, but does without. That is no fault of its own.",
);

export function notRepeated({ summary }: Finding): Finding {
  return unread(`This was seen once, but not when it was played again: ${summary}`);
}

/** The shortest game with a crash of a kind that no finding tells of. */
export function unclaimedCrash(
  results: readonly Result[],
  plays: readonly Play[],
): Result | undefined {
  const claimed = results.flatMap(({ evidence }) => evidence ?? [])
    .flatMap((evidence) => stepsBehind(evidence, plays)?.[1].slice(-1) ?? []).map(abnormalEnd);
  const [play] = plays.filter(({ setup, inputs, last }) =>
    !setup.isUnpinned && !setup.isGuess && inputs.at(-1) !== CTRL_C && isCrash(last) &&
    !claimed.includes(abnormalEnd(last))
  ).sort((a, b) => a.inputs.length - b.inputs.length);
  if (!play) return undefined;
  const title = "It does not crash";
  const when = play.inputs.length === 0
    ? "at its start"
    : `after ${describeTyped(play.inputs.slice(-1))} was typed`;
  const summary = `The program ${abnormalEnd(play.last)} ${when}. No check covers this.`;
  const evidence = play.evidence({ rule: "A program should never crash.", expected: "no crash" });
  return { id: "crash", title, ...note(summary, evidence) };
}
