// The checks of what else is typed at the bomb prompt: the key to quit, and mistakes.

import { quote } from "../../../lib/core/text.ts";
import { exampleOf } from "../../../lib/core/schema.ts";
import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import { SETTINGS } from "../adapter.ts";
import type { Mistake } from "../playing/bad_input_games.ts";
import { type Attempt, wordsOf } from "../playing/quit_games.ts";
import { hasEnded } from "../playing/reply.ts";
import type { Move } from "./move.ts";
import type { Gauges } from "./end_causes.ts";
import { evidenceOf, failByMishap } from "./evidence.ts";

const QUIT_RULE = "The player can leave the game at any time.";
const INPUT_RULE = "Letters, or a position off the board, are refused and cost nothing.";
const REFUSAL = "A message, and the same prompt again.";

const ERROR = /invalid|error|wrong|\bbad\b|illegal|must|out of (range|bound)|not a/i;

export function judgeQuit(attempts: readonly Attempt[]): Finding {
  const left = attempts.find(({ hasLeft }) => hasLeft);
  const offered = attempts.find(({ isOffered }) => isOffered);
  if (left) return pass(`${left.key ? quote(left.key) : "An empty line"} left the game.`);
  if (attempts.length === 0) return unread("No game came as far as a prompt to leave it at.");
  const { game, key, reply } = offered ?? attempts[0];
  const setting = exampleOf(SETTINGS, "quit");
  const words = wordsOf(game);
  // Only of words that were understood can it be said that they offer no way out.
  const isForeign = !offered && !/\bbombs?\b/i.test(words);
  if (
    isForeign || /ctrl|control.[cd]|\^[CD]|\besc\b/i.test(words) ||
    attempts.some(({ reply }) => reply.outcome === "astray")
  ) {
    return unread(
      "It may be left in a way that was not understood.",
      game.opening.printed,
      setting,
    );
  }
  if (offered && reply.outcome === "mishap" && !reply.guessed) {
    return failByMishap(
      game,
      `When ${quote(key)} was typed to leave`,
      QUIT_RULE,
      "The end of the game.",
    );
  }
  const summary = offered
    ? `${quote(key)} is offered as the way to leave, but did not end a game in progress.`
    : `No way to leave is offered, and none of ${attempts.length} likely keys ended the game.`;
  const expected = offered
    ? "The end of the game."
    : "A key that ends the game, named in the prompt.";
  return { ...fail(summary, evidenceOf(game, reply, QUIT_RULE, expected)), setting };
}

/** What a mistake cost, seen from the good bomb that came after it. */
function costOf(move: Move | undefined, { lives, bombs, wrong }: Gauges): string | undefined {
  if (!move || move.hasPack || move.turn.outcome !== "on" || move.fresh.length === 0) {
    return undefined;
  }
  const { slot, step } = bombs ?? {};
  const spent = (slot?.after(move) ?? NaN) - (slot?.before(move) ?? NaN);
  if (!wrong.has("bombs") && spent * step! > 1) return "cost a bomb";
  return !wrong.has("lives") && !wrong.has("score") && move.isExact &&
      lives?.has(move)! < lives?.had(move)!
    ? "cost a life"
    : undefined;
}

function harmOf(mistake: Mistake, next: Move | undefined, gauges: Gauges): Finding | undefined {
  const { game, kind, typed, reply, hasUncovered } = mistake;
  const what = `${kind === "letters" ? "Letters" : "A position off the board"}, ${quote(typed)},`;
  const evidence = evidenceOf(game, reply, INPUT_RULE, REFUSAL);
  if (reply.outcome === "mishap" && reply.questions.length === 0) {
    return failByMishap(game, `When ${quote(typed)} was typed as a position`, INPUT_RULE, REFUSAL);
  }
  if (hasUncovered && !reply.guessed) return fail(`${what} uncovered tiles.`, evidence);
  if (reply.outcome === "on") {
    const cost = costOf(next, gauges);
    if (!cost) return undefined;
    const { turn } = next!;
    return fail(
      `${what} ${cost}.`,
      evidenceOf(
        game,
        { ...turn, printed: `${reply.printed}\n${turn.printed}` },
        INPUT_RULE,
        REFUSAL,
      ),
    );
  }

  if (!hasEnded(reply) || (reply.guessed && reply.questions[0].kind === "unknown")) {
    return unread(`What came after ${quote(typed)} was not understood.`, reply.printed);
  }
  // Any letter, or any negative number, may be the program's way to leave.
  const isMeant = kind !== "beyond" && !ERROR.test(reply.printed.split("\n", 4).join(" "));
  if (isMeant && kind === "negative") return undefined;
  const isFarewell = isMeant && reply.printed.trim() !== "";
  return isFarewell
    ? note(`${what} are taken for the wish to leave.`, evidence)
    : fail(`${what} ended the game.`, evidence);
}

/** `moves` are the good bombs that followed the mistakes. */
export function judgeBadInput(
  mistakes: readonly Mistake[],
  moves: readonly Move[],
  gauges: Gauges,
): Finding {
  if (mistakes.length === 0) return unread("No game came as far as a prompt to make a mistake at.");
  const harms = mistakes.flatMap((mistake) =>
    harmOf(mistake, moves.find(({ game }) => game === mistake.game), gauges) ?? []
  );
  return harms.find(({ verdict }) => verdict === "fail") ?? harms[0] ??
    pass("Letters and positions off the board were refused, and cost nothing.");
}
