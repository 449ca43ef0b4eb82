// Reads a program's dialogues, and cuts each into the model's rounds.

import type { Dialogue } from "../playing.ts";
import { lengthOf, type ModelOutput, MOST_READ } from "./model.ts";
import { compareRound, isClean, isRefusal, type Round } from "./rounds.ts";
import { isAnswer, isWord, type Line, tokensOf } from "./tokens.ts";
import { groups, linesIn, steadyIn, type Turn, turnOf } from "./turns.ts";
import { markWording } from "./wording.ts";

/** One test: the model's turns, the program's, and the rounds that it got through. */
export interface Trial {
  readonly dialogue: Dialogue;
  readonly model: readonly Turn[];
  readonly student: readonly Turn[];
  readonly rounds: readonly Round[];
}

/** The lines that a program prints every time after some choice from a menu, or some command. */
function usualLines(turns: readonly Turn[]): Set<Line> {
  const commandOf = ({ input, beforeLast, typed }: Turn): string =>
    beforeLast < typed && isWord(input[beforeLast]) ? input[beforeLast].stem : "";
  const alike = groups(turns, (turn) => [turn.question, turn.next, turn.choice || commandOf(turn)]);
  return new Set(
    alike.filter((same) => same.length > 1 || (same[0].isChoice && same[0].next === "waits"))
      .flatMap((same) => {
        const shapes = steadyIn(same.map(({ lines }) => lines.map(({ shape }) => shape)));
        return linesIn(same).filter(({ shape }) => shapes.has(shape));
      }),
  );
}

export function trialsOf(
  output: ModelOutput,
  dialogues: readonly Dialogue[],
  ignore: readonly string[],
): Trial[] {
  // Of a program that prints far more than any model, the shortest dialogues are read.
  let left = 5 * MOST_READ;
  const isRead = new Set(
    dialogues.filter(({ crash }) => !crash).sort((a, b) =>
      lengthOf(a.replies) - lengthOf(b.replies)
    ).filter(({ replies }) => (left -= lengthOf(replies)) >= 0),
  );
  const students = dialogues.map(({ replies, stop }, n) =>
    (isRead.has(dialogues[n]) ? replies : []).map((text, at) => {
      const hasEnded = at === replies.length - 1 && stop.kind !== "waiting";
      const turn = turnOf(output.tests[n][at], text, at, hasEnded, ignore);
      // Where the model only complains and asks again, a program may have many complaints.
      const isRefused = !hasEnded && isRefusal(output.tests[n][at].lines);
      for (const line of turn.lines) line.isComplaint = isRefused && line.kind === "prose";
      return turn;
    })
  );
  markWording(students);
  const usual = usualLines(students.flat());
  return students.map((student, n) => {
    const model = output.tests[n];
    const between = (from: number, to: number): Round =>
      compareRound(
        model[to],
        linesIn(model.slice(from, to + 1)),
        linesIn(student.slice(from, to + 1)),
        output,
        usual,
      );
    const ends = [...student.keys()].filter((at) =>
      at === student.length - 1 || isRefusal(model[at].lines) ||
      tokensOf(model[at].lines).some(isAnswer)
    );
    const rounds = ends.map((to, r) => between(r === 0 ? 0 : ends[r - 1] + 1, to));
    // A program may give its answers sooner or later than the model, as long as their order holds.
    const whole = rounds.length > 1 && !rounds.every(isClean) && between(0, student.length - 1);
    const isWhole = whole && whole.missing.length === 0 &&
      (isClean(whole) || rounds.some(({ missing }) => missing.length > 0));
    return { dialogue: dialogues[n], model, student, rounds: isWhole ? [whole] : rounds };
  });
}
