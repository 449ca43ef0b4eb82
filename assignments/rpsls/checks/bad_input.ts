import { abnormalEnd } from "../../../lib/referee/play.ts";
import { note, pass } from "../../../lib/report/result.ts";
import { printedBy } from "../playing/checkpoint.ts";
import type { BadPickGame, RpslsCheck, RpslsObserved } from "../playing/observe.ts";
import { linesNotInOpening } from "../playing/start.ts";
import { statesOutcome } from "../reading/claims.ts";
import { allNumbers, clausesOf } from "../reading/closing.ts";
import { nonEmptyLines } from "../reading/tokens.ts";
import { foldText } from "../reading/vocabulary.ts";

/** What went wrong, in words that follow "the program". */
function harmOf(
  { game, inputCount }: BadPickGame,
  { start, quitting, reader }: RpslsObserved,
): string | undefined {
  const { play } = game;
  const { lexer, opening } = start;
  const step = play.steps[inputCount];
  if (!step) return undefined;
  const problem = abnormalEnd(step);
  if (problem) return problem;
  const input = play.inputs[inputCount - 1];
  if (input === null && !statesOutcome(nonEmptyLines(step.printed), lexer)) return undefined;
  if (step.stop.kind !== "waiting") {
    // A menu may say that any other key quits.
    const isOffered = /\b(other|else)\b/.test(foldText(printedBy(opening)));
    if (isOffered || input === null || input === quitting.working?.method.lines[0]) {
      return undefined;
    }
  }
  const asRound = { play, inputCount, pick: 1, before: "", reply: step.printed, asksAgain: true };
  if (statesOutcome(linesNotInOpening(step.printed, start), lexer) || reader.read(asRound).stated) {
    return "played a round with it";
  }
  if (step.stop.kind !== "waiting") return "ended";
  const counts = (closing: string): string => allNumbers(clausesOf(closing)).join();
  const { atOnce } = quitting;
  if (!atOnce?.hasWorked || !game.hasEndedWell) return undefined;
  return counts(game.closing) === counts(atOnce.game.closing)
    ? undefined
    : "counted it in the statistics";
}

export const badPickCheck: RpslsCheck = {
  id: "bad-input",
  title: "Bad input does no harm",
  judge(observed) {
    const harmed = observed.badPicks.flatMap((badPick) => {
      const harm = harmOf(badPick, observed);
      return harm ? [{ ...badPick, harm }] : [];
    });
    if (harmed.length === 0) {
      return pass("A letter, an empty line, a wrong number and Ctrl-D do no harm.");
    }
    const [{ kind, harm, game: { play }, inputCount }, ...others] = harmed;
    const more = others.length > 0
      ? ` It has trouble with ${others.map(({ kind }) => kind).join(" and ")} too.`
      : "";
    return note(
      `Given ${kind}, the program ${harm}.${more}`,
      play.evidence({
        rule: "The assignment does not ask for it, but a mistyped pick should do no harm.",
        expected: play.inputs[inputCount - 1] === null
          ? "the end of the game"
          : "the question again",
      }, harm.startsWith("counted") ? undefined : inputCount),
    );
  },
};
