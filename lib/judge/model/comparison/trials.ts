// One test of one program: its dialogue, read and cut into the model's rounds.

import type { Dialogue } from "../playing.ts";
import { lengthOf, MOST_READ } from "./batches.ts";
import type { ModelOutput } from "./model.ts";
import { isRefusal, type Round, roundsOf } from "./rounds.ts";
import { isAnswer, isChecked, isSaid, tokensOf } from "./tokens.ts";
import { linesIn, type Output, type Turn, turnOf } from "./turns.ts";
import { markWording } from "./wording.ts";

export interface Trial {
  readonly dialogue: Dialogue;
  readonly model: readonly Turn[];
  /** There are none if it crashed, or printed too much to be read. */
  readonly student: readonly Turn[];
  readonly rounds: readonly Round[];
}

/**
 * An echo, a counter or a fixed number may equal a result by accident. If one is taken for a result,
 * all values at its place need partners. Says whether there were any.
 */
function markStandIns(students: Output, rounds: readonly Round[]): boolean {
  const places = new Map<string, Set<number | undefined>>();
  for (const [first, second] of rounds.flatMap(({ pairs }) => pairs)) {
    if (!isChecked(first) || !second.isValue || isAnswer(second)) continue;
    places.getOrInsertComputed(second.line.shape, () => new Set()).add(second.place);
  }
  for (const token of tokensOf(linesIn(students.flat()))) {
    if (token.isValue && places.get(token.line.shape)?.has(token.place)) token.isChecked = true;
  }
  return places.size > 0;
}

export function trialsOf(
  output: ModelOutput,
  dialogues: readonly Dialogue[],
  ignore: readonly string[],
): Trial[] {
  // Of a program that prints far more than any model, the shortest dialogues are read.
  let left = 5 * MOST_READ;
  const isRead = new Set(
    dialogues.filter(({ crash }) => !crash)
      .sort((a, b) => lengthOf(a.replies) - lengthOf(b.replies))
      .filter(({ replies }) => (left -= lengthOf(replies)) >= 0),
  );
  const students = dialogues.map(({ replies, stop }, n) =>
    (isRead.has(dialogues[n]) ? replies : []).map((text, at) => {
      const hasEnded = at === replies.length - 1 && stop.kind !== "waiting";
      const turn = turnOf(output.tests[n][at], text, at, hasEnded, ignore);
      // Where the model only complains and asks again, a program may have many complaints.
      if (!hasEnded && isRefusal(output.tests[n][at].lines)) {
        for (const line of turn.lines) {
          if (isSaid(line) && line.kind === "prose") line.part = "complaint";
        }
      }
      return turn;
    })
  );
  markWording(students);
  const compared = (): Round[][] =>
    students.map((own, n) => roundsOf(output.tests[n], own, output));
  const first = compared();
  const rounds = markStandIns(students, first.flat()) ? compared() : first;
  return dialogues.map((dialogue, n) => (
    { dialogue, model: output.tests[n], student: students[n], rounds: rounds[n] }
  ));
}
