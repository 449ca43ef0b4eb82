import { exampleOf } from "../../../lib/core/schema.ts";
import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import { CTRL_C, fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import { printedBy } from "../playing/key_trial.ts";
import { linesOf } from "../reading/tokens.ts";
import { fold, QUITTING } from "../reading/vocabulary.ts";
import { SETTINGS } from "../adapter.ts";
import { type Observed, shortest } from "./evidence.ts";

const RULE = "The player chooses when to stop, and may do so in place of any pick.";

function failedExit(play: Play, when: string): Finding {
  const what = abnormalEnd(play.last) ?? "went on";
  return fail(
    `Told to quit${when}, the program ${what}.`,
    play.evidence({ rule: RULE, expected: "the statistics, and then the end of the program" }),
  );
}

function judgeNoExit(
  { exits: { sample }, entrance: { opening, lexer, source }, sittings }: Observed,
): Finding {
  const printed = printedBy(sample.play, 0);
  const text = fold(printed);
  const speaksOfIt = linesOf(text).some((line) =>
    QUITTING.test(line) && !/(ctrl|control)\W*c\b/.test(line)
  );
  const isEnglish = /\b(rock|scissors?)\b/.test(text) && lexer.aliases.size === 0;
  const endsItself = sittings.every(({ hasEndedWell }) => hasEndedWell);
  const evidence = sample.play.evidence({
    rule: RULE,
    expected: "a choice in the menu that ends the game",
    printed,
  });
  if (sittings.some(({ hasRestarted }) => hasRestarted)) {
    return note("The player is asked whether to go on only after a whole match.", evidence);
  }
  if (opening.inputs.some((answer) => Number(answer) > 2)) {
    return note("The player says how long to play, but cannot stop sooner.", evidence);
  }
  if (
    endsItself && sittings.every(({ rounds }) => rounds.length === 1) &&
    sample.play.inputs.length === opening.inputs.length + 1
  ) {
    return fail("The game ends by itself after one round.", {
      ...evidence,
      expected: "more rounds, until the player quits",
    });
  }
  if (
    speaksOfIt || !isEnglish || source === "adapter" ||
    sittings.every(({ rounds }) => rounds.length <= 1)
  ) {
    return unread("No way to quit was found.", printed, exampleOf(SETTINGS, "quit"));
  }
  return fail("The menu offers no way to quit.", evidence);
}

export function judgeQuit(observed: Observed): Finding {
  const { exits: { offered, working, atOnce }, sittings } = observed;
  if (offered && !offered.hasWorked) return failedExit(offered.sitting.play, "");
  if (atOnce && !atOnce.hasWorked) return failedExit(atOnce.sitting.play, " at once");
  const broken = sittings.filter(({ hasFailedToLeave }) => hasFailedToLeave);
  if (broken.length > 0) return failedExit(shortest(broken.map(({ play }) => play)), "");
  if (!working) return judgeNoExit(observed);
  if (atOnce) {
    const [key] = working.exit.lines;
    const how = key === CTRL_C
      ? "Ctrl-C"
      : key === null
      ? "Ctrl-D"
      : key
      ? `Typing ${key}`
      : "Enter";
    return pass(`${how} quits, even before the first round.`);
  }
  const { opening } = observed.entrance;
  const evidence = opening.evidence({
    rule: RULE,
    expected: "a choice in the menu that ends the game",
  });
  return note(
    "The player can quit after a round, but no way was found to quit before one.",
    evidence,
  );
}
