import { abnormalEnd, type Play } from "../../lib/judge/referee/play.ts";
import { type Referee, Unplayable } from "../../lib/judge/referee/referee.ts";
import { fail, unread } from "../../lib/report/result.ts";
import { RPSLS_SETTINGS, type RpslsAdapter } from "./adapter.ts";
import { badPickCheck } from "./checks/bad_input.ts";
import { menuCheck } from "./checks/menu.ts";
import { picksCheck } from "./checks/picks.ts";
import { quittingCheck } from "./checks/quit.ts";
import { randomCheck } from "./checks/random.ts";
import { learnWinWordingFromStatistics, statisticsCheck } from "./checks/statistics.ts";
import { streakCheck } from "./checks/streak.ts";
import { welcomeCheck } from "./checks/welcome.ts";
import { brokenRound, winnerCheck } from "./checks/winner.ts";
import { observeGames, type RpslsObserved } from "./playing/observe.ts";
import { type DeadEnd, findGameStart } from "./playing/start.ts";
import { menuKeys } from "./reading/menu.ts";
import { Lexer } from "./reading/tokens.ts";

/** Suggests what was typed to get this far, and any keys that its menu offers. */
function unplayed(summary: string, play: Play, keys?: readonly string[]): Unplayable {
  const adapter = JSON.stringify({ opening: play.inputs, keys });
  return new Unplayable(unread(summary, play.printed(), adapter));
}

/** Says why no round could be played, and fails the check that is to blame, if one is. */
function unplayable({ stuck, broken }: DeadEnd): Unplayable {
  if (broken) {
    return new Unplayable(unread("No round came to an end."), { winner: brokenRound(broken) });
  }
  const screen = stuck.printed();
  const problem = abnormalEnd(stuck.last);
  if (problem) {
    const summary = `No round could be played: the program ${problem}.`;
    // It may have been the referee's guess at an answer that the program could not take.
    if (stuck.inputs.length > 0) return new Unplayable(unread(summary, screen));
    const evidence = stuck.evidence({
      rule: "The game starts by printing a welcome and the rules, and asks for a pick.",
      expected: "a request for the player's pick",
    });
    const welcome = fail(`Before the first round, the program ${problem}.`, evidence);
    return new Unplayable(unread(summary), { welcome });
  }
  if (!stuck.isWaiting) {
    return new Unplayable(unread("The program ended without asking for a pick.", screen));
  }
  const [keys] = menuKeys(stuck.screen, new Lexer());
  return unplayed("No way was found to play a round.", stuck, keys);
}

export const rpslsReferee: Referee<RpslsObserved, RpslsAdapter> = {
  game: "rpsls",
  settings: RPSLS_SETTINGS,
  terminal: { columns: 120, rows: 50 },
  pressesKeys: true,
  async observe(launcher, adapter) {
    launcher.announce("learning what to type");
    const start = await findGameStart(launcher, adapter);
    if ("stuck" in start) return unplayable(start);
    const observed = await observeGames(launcher, adapter, start);
    if (observed) return learnWinWordingFromStatistics(observed);
    return unplayed("No round came to an end.", start.opening, start.keys);
  },
  checks: [
    welcomeCheck,
    menuCheck,
    picksCheck,
    winnerCheck,
    randomCheck,
    statisticsCheck,
    streakCheck,
    quittingCheck,
    badPickCheck,
  ],
};
