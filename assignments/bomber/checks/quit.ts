import { quote } from "../../../lib/core/text.ts";
import { fail, pass, unread } from "../../../lib/report/result.ts";
import { failAbnormalEnd, replyEvidence } from "./evidence.ts";
import type { BomberCheck } from "./observed.ts";
import { needsSetting } from "./suggestions.ts";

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
    if (!offered || attempts.some(({ reply }) => reply.outcome === "stuck")) {
      const summary = `No way to leave was found: none of ${attempts.length} keys ended the game.`;
      return needsSetting("quit", summary, game.prose);
    }
    const expected = "The end of the game.";
    if (reply.outcome === "abnormal-end" && !reply.guessed) {
      return failAbnormalEnd(game, `When ${quote(key)} was typed to leave`, RULE, expected);
    }
    const summary = `${quote(key)} is offered as the way to leave, but did not end the game.`;
    return fail(summary, replyEvidence(game, reply, RULE, expected));
  },
};
