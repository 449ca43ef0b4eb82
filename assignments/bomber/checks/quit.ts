import { exampleOf } from "../../../lib/core/schema.ts";
import { quote } from "../../../lib/core/text.ts";
import { fail, pass, unread } from "../../../lib/report/result.ts";
import { BOMBER_SETTINGS } from "../adapter.ts";
import { failAbnormalEnd, replyEvidence } from "./evidence.ts";
import type { BomberCheck } from "./observed.ts";

const RULE = "The player can leave the game at any time.";

export const quitCheck: BomberCheck = {
  id: "quit",
  title: "The player can leave in mid-game",
  judge({ quitAttempts: attempts }) {
    const left = attempts.find(({ hasLeft }) => hasLeft);
    const offered = attempts.find(({ isOffered }) => isOffered);
    if (left) return pass(`${left.key ? quote(left.key) : "An empty line"} left the game.`);
    if (attempts.length === 0) return unread("No game reached a prompt at which to quit.");
    const { game, key, reply } = offered ?? attempts[0];
    const setting = exampleOf(BOMBER_SETTINGS, "quit");
    const words = game.prose;
    // A program in another language may offer a way out that was not recognised.
    const isForeign = !offered && !/\bbombs?\b/i.test(words);
    if (
      isForeign || /ctrl|control.[cd]|\^[CD]|\besc\b/i.test(words) ||
      attempts.some(({ reply }) => reply.outcome === "stuck")
    ) {
      const summary = "It may be left in a way that was not understood.";
      return unread(summary, game.opening.printed, setting);
    }
    const expected = offered
      ? "The end of the game."
      : "A key that ends the game, named in the prompt.";
    if (offered && reply.outcome === "abnormal-end" && !reply.guessed) {
      return failAbnormalEnd(game, `When ${quote(key)} was typed to leave`, RULE, expected);
    }
    const summary = offered
      ? `${quote(key)} is offered as the way to leave, but did not end a game in progress.`
      : `No way to leave is offered, and none of ${attempts.length} likely keys ended the game.`;
    return { ...fail(summary, replyEvidence(game, reply, RULE, expected)), setting };
  },
};
