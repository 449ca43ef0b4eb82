// What a program did in a test, cut into the same rounds as the model's answers.

import { abnormalEnd } from "../../referee/play.ts";
import type { Step } from "../../referee/program.ts";
import { type Line, linesOf, withoutPrompt } from "../reading/lines.ts";
import type { Expected, Round } from "../reading/rounds.ts";
import type { Input } from "../../../report/result.ts";

/** One playing of one test. */
export interface Dialogue extends Expected {
  /** The opening, and then the answer to each input that it took. */
  readonly steps: readonly Step[];
  /** For each round, how many inputs there are up to its end, as they were arranged. */
  readonly ends: readonly number[];
  /** It is waiting at the end, and for the same thing as before. */
  readonly asksAgain: boolean;
  /** The text of each file to compare that it wrote. */
  readonly written: Readonly<Record<string, string>>;
}

export interface Reply {
  readonly dialogue: Dialogue;
  readonly round: Round;
  /** How many inputs came before its end. */
  readonly at: number;
  /** The test's inputs up to here, and not as they were arranged. */
  readonly typed: readonly Input[];
  readonly printed: string;
  readonly lines: readonly Line[];
  readonly isWaiting: boolean;
}

/** Something that keeps a test from passing. */
export interface Objection {
  readonly dialogue: Dialogue;
  /** How many inputs it takes to show it. */
  readonly at: number;
  readonly verdict: "fail" | "unread";
  readonly summary: string;
  readonly rule: string;
  readonly expected: string;
  /** Without it, the answer to the last of those inputs. */
  readonly printed?: string;
}

/** The replies to the rounds that it got through. */
export function repliesOf(dialogue: Dialogue): Reply[] {
  const { rounds, steps, ends } = dialogue;
  return rounds.flatMap((round, n): Reply[] => {
    const at = ends[n];
    if (at >= steps.length || abnormalEnd(steps[at])) return [];
    const earlier = steps.slice((ends[n - 1] ?? 0) + 1, at);
    const printed = [...earlier.map((step) => withoutPrompt(step.printed, true)), steps[at].printed]
      .filter((text) => text.trim() !== "").join("\n");
    const typed = rounds.slice(0, n + 1).flatMap(({ inputs }) => inputs);
    const isWaiting = steps[at].stop.kind === "waiting";
    return [{ dialogue, round, at, typed, printed, lines: linesOf(printed), isWaiting }];
  });
}

export function objectTo(
  { dialogue, at, printed }: Reply,
  verdict: Objection["verdict"],
  summary: string,
  rule: string,
  expected: string,
): Objection {
  return { dialogue, at, printed, verdict, summary, rule, expected };
}
