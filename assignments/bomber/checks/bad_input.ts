import { quote } from "../../../lib/core/text.ts";
import { wordingOf } from "../../../lib/judge/referee/prompts/question.ts";
import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import type { Mistake } from "../playing/bad_input_games.ts";
import { hasEnded } from "../playing/game.ts";
import type { Move } from "../playing/moves.ts";
import { checkCounters, type CheckedCounters } from "./end_causes.ts";
import { failAbnormalEnd, replyEvidence } from "./evidence.ts";
import type { BomberCheck } from "./observed.ts";

const RULE = "Letters, or a position off the board, are refused and cost nothing.";
const REFUSAL = "A message, and the same prompt again.";

const KINDS: Readonly<Record<Mistake["kind"], string>> = {
  letters: "Letters",
  beyond: "A position off the board",
  below: "A position off the board",
  odd: "An odd position",
};

const ERROR = /invalid|error|wrong|\bbad\b|illegal|must|out of (range|bound)|not a/i;

/** What a mistake cost, seen from the good bomb that came after it. */
function costOf(
  move: Move | undefined,
  { lives, bombs, failed }: CheckedCounters,
): string | undefined {
  if (!move || move.hasPack || move.turn.outcome !== "playing" || move.uncovered.length === 0) {
    return undefined;
  }
  const { counter, step } = bombs ?? {};
  const spent = (counter?.after(move) ?? NaN) - (counter?.before(move) ?? NaN);
  if (!failed.has("bombs") && spent * step! > 1) return "cost a bomb";
  return !failed.has("lives") && !failed.has("score") && move.isExact &&
      lives?.has(move)! < lives?.had(move)!
    ? "cost a life"
    : undefined;
}

/** Whether it asked for more positions than were typed, as when `scanf` leaves letters unread. */
function playsOnAlone({ game, lines, reply }: Mistake): boolean {
  const prompt = wordingOf(game.prompt?.text ?? "");
  return prompt !== "" && wordingOf(reply.printed).split(prompt).length > lines.length;
}

function harmOf(
  mistake: Mistake,
  next: Move | undefined,
  counters: CheckedCounters,
): Finding | undefined {
  const { game, kind, lines, reply, hasUncovered } = mistake;
  const typed = lines.join(" ");
  const what = `${KINDS[kind]}, ${quote(typed)},`;
  const evidence = replyEvidence(game, reply, RULE, REFUSAL);
  if (reply.outcome === "abnormal-end" && reply.questions.length === 0) {
    return failAbnormalEnd(game, `When ${quote(typed)} was typed as a position`, RULE, REFUSAL);
  }
  if (hasUncovered && !reply.guessed) return fail(`${what} uncovered tiles.`, evidence);
  if (reply.outcome === "playing") {
    const cost = costOf(next, counters);
    if (!cost) return undefined;
    const both = { ...next!.turn, printed: `${reply.printed}\n${next!.turn.printed}` };
    return fail(`${what} ${cost}.`, replyEvidence(game, both, RULE, REFUSAL));
  }

  if (!hasEnded(reply) || (reply.guessed && reply.questions[0].kind === "unknown")) {
    return unread(`What came after ${quote(typed)} was not understood.`, reply.printed);
  }
  // Any letter, or any negative number, may be the program's way to leave.
  const isMeant = kind !== "beyond" && !playsOnAlone(mistake) &&
    !ERROR.test(reply.printed.split("\n", 4).join(" "));
  if (isMeant && kind === "below") return undefined;
  const isFarewell = isMeant && reply.printed.trim() !== "";
  return isFarewell
    ? note(`${what} are taken as a request to quit.`, evidence)
    : fail(`${what} ended the game.`, evidence);
}

export const badInputCheck: BomberCheck = {
  id: "bad-input",
  title: "Letters and positions off the board do no harm",
  judge(observed) {
    const { mistakes, moves, trialMoves } = observed;
    const counters = checkCounters(observed);
    if (mistakes.length === 0) {
      return unread("No game reached a prompt at which to type bad input.");
    }
    // Where bombs land in the wrong place, it is not known which positions are off the board.
    const isAimKnown = moves.filter(({ previous, isExact }) => !previous && isExact).length >
      moves.filter(({ previous }) => !previous).length / 4;
    const harms = mistakes.flatMap((mistake) => {
      const harm = harmOf(mistake, trialMoves.find(({ turn }) => turn === mistake.next), counters);
      // An odd position may fairly be taken for a near one, or for the wish to leave.
      const isBroken = mistake.reply.outcome === "abnormal-end";
      if (mistake.kind === "odd") {
        return isBroken && harm?.evidence ? note(harm.summary, harm.evidence) : [];
      }
      if (harm?.verdict !== "fail") return harm ?? [];
      return mistake.hasUncovered && mistake.kind !== "letters" && !isAimKnown
        ? unread("The edges of the board cannot be judged while the blast is wrong.")
        : harm;
    });
    const worst = ["fail", "unread", "note"].flatMap((due) =>
      harms.filter(({ verdict }) => verdict === due)
    );
    return worst[0] ??
      pass(`Letters, and positions off each edge, did no harm in ${mistakes.length} tries.`);
  },
};
