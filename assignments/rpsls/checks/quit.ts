import { abnormalEnd, type Play } from "../../../lib/judge/referee/play.ts";
import { ABOUT_QUITTING } from "../../../lib/judge/referee/prompts/answers.ts";
import { describeTyped } from "../../../lib/report/details.ts";
import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import type { RpslsCheck, RpslsObserved } from "../playing/observe.ts";
import { nonEmptyLines } from "../reading/tokens.ts";
import { foldText } from "../reading/vocabulary.ts";
import { shortest } from "./evidence.ts";
import { suggestQuit } from "./suggestions.ts";

const RULE = "The player chooses when to stop, and may do so in place of any pick.";
const QUIT_CHOICE = "a choice in the menu that ends the game";

function failedToQuit(play: Play, when: string = ""): Finding {
  const what = abnormalEnd(play.last) ?? "went on";
  return fail(
    `Told to quit${when}, the program ${what}.`,
    play.evidence({ rule: RULE, expected: "the statistics, and then the end of the program" }),
  );
}

function judgeNoWayToQuit(
  { quitting: { sample, working }, start, games }: RpslsObserved,
): Finding {
  const { opening, lexer, source } = start;
  const printed = sample.play.printed();
  const text = foldText(printed);
  const speaksOfIt = nonEmptyLines(text).some((line) =>
    ABOUT_QUITTING.test(line) && !/(ctrl|control)\W*c\b/.test(line)
  );
  const isEnglish = /\b(rock|scissors?)\b/.test(text) && lexer.aliases.size === 0;
  const wasAsked = sample.play.inputs.slice(opening.inputs.length + 1).some(Boolean) ||
    games.some(({ matchStarts }) => matchStarts.length > 0);
  const evidence = sample.play.evidence({ rule: RULE, expected: QUIT_CHOICE, printed });
  if (working) return note("The player can quit only after a whole match.", evidence);
  if (opening.inputs.some((answer) => Number(answer) > 2)) {
    return note("The player says how long to play, but cannot stop sooner.", evidence);
  }
  const isShort = games.every(({ rounds }) => rounds.length <= 1);
  if (isShort && sample.hasEndedWell && !wasAsked) {
    const expected = "more rounds, until the player quits";
    return fail("The game ends by itself after one round.", { ...evidence, expected });
  }
  if (speaksOfIt || wasAsked || isShort || !isEnglish || source === "adapter") {
    return unread("No way to quit was found.", printed, suggestQuit(start));
  }
  return fail("The menu offers no way to quit.", evidence);
}

export const quittingCheck: RpslsCheck = {
  id: "quit",
  title: "The player can quit, at once too",
  judge(observed) {
    const { quitting: { broken, working, atOnce, atOpening }, games } = observed;
    if (broken) return failedToQuit(broken.game.play);
    if (atOnce?.hasFailed) return failedToQuit(atOnce.game.play, " at once");
    if (atOpening && abnormalEnd(atOpening.last)) return failedToQuit(atOpening, " at once");
    const crashed = games.filter(({ hasFailedToQuit }) => hasFailedToQuit);
    if (crashed.length > 0) return failedToQuit(shortest(crashed.map(({ play }) => play)));
    if (!working || working.game.rounds.length > 1) return judgeNoWayToQuit(observed);
    if (atOnce?.hasWorked) {
      return pass(
        `Typing ${describeTyped(working.method.lines)} quits, even before the first round.`,
      );
    }
    if (atOpening && !atOpening.isWaiting) {
      return pass("The player can quit between rounds, and before the first one too.");
    }
    const evidence = observed.start.opening.evidence({ rule: RULE, expected: QUIT_CHOICE });
    return note("The player can quit after a round, but no way was found before one.", evidence);
  },
};
