import { exampleOf } from "../../lib/core/schema.ts";
import { abnormalEnd } from "../../lib/referee/play.ts";
import { type Launcher, type Referee, Unplayable } from "../../lib/referee/referee.ts";
import { fail, type Finding, unread } from "../../lib/report/result.ts";
import { judgeBadInput } from "./checks/bad_input.ts";
import { judgeMenu, judgeWelcome } from "./checks/menu.ts";
import { judgePicks } from "./checks/picks.ts";
import { judgeQuit } from "./checks/quit.ts";
import { judgeRandom } from "./checks/random.ts";
import { judgeStatistics, orientByStatistics } from "./checks/statistics.ts";
import { judgeStreak } from "./checks/streak.ts";
import { brokenRound, judgeWinner } from "./checks/winner.ts";
import { observe } from "./playing/observe.ts";
import { type DeadEnd, findEntrance } from "./playing/start.ts";
import { printedBy } from "./playing/key_trial.ts";
import { type Adapter, SETTINGS } from "./adapter.ts";

const CHECKS = {
  welcome: "It opens with a welcome and the rules",
  menu: "Every round shows the five items and their keys",
  picks: "Both picks are shown by name, and the player's is the one typed",
  winner: "All 25 pairs get the right outcome",
  random: "The computer picks all five items evenly, whatever the player picks",
  statistics: "Wins, ties, losses and rounds are right at the end",
  streak: "The closing streak has the right length and kind",
  quit: "The player can quit, at once too",
  "bad-input": "Bad input does no harm",
} as const;

type Findings = Record<string, Finding>;
type Judgement = { unplayable?: Finding; findings: Findings };

function unplayable({ stuck, broken }: DeadEnd): Judgement {
  const screen = printedBy(stuck, 0);
  const problem = abnormalEnd(stuck.last);
  if (broken) {
    return {
      unplayable: unread("No round came to an end."),
      findings: { winner: brokenRound(broken) },
    };
  }
  if (problem) {
    const rule = "The game starts by printing a welcome and the rules, and asks for a pick.";
    const welcome = fail(
      `Before the first round, the program ${problem}.`,
      stuck.evidence({ rule, expected: "a request for the player's pick" }),
    );
    return {
      unplayable: unread(
        `No round could be played: the program ${problem}.`,
        stuck.inputs.length > 0 ? screen : undefined,
      ),
      findings: stuck.inputs.length === 0 ? { welcome } : {},
    };
  }
  if (!stuck.isWaiting) {
    return {
      unplayable: unread("The program ended without asking for a pick.", screen),
      findings: {},
    };
  }
  const setting = JSON.stringify({
    opening: SETTINGS.opening.example,
    keys: SETTINGS.keys.example,
  });
  return { unplayable: unread("No way was found to play a round.", screen, setting), findings: {} };
}

async function judge(table: Launcher, adapter: Adapter): Promise<Judgement> {
  table.announce("learning what to type");
  const entrance = await findEntrance(table, adapter);
  if ("stuck" in entrance) return unplayable(entrance);
  const played = await observe(table, adapter, entrance);
  if (!played) {
    const screen = printedBy(entrance.opening, 0);
    return {
      unplayable: unread("No round came to an end.", screen, exampleOf(SETTINGS, "opening")),
      findings: {},
    };
  }
  const observed = orientByStatistics(played);
  return {
    findings: {
      welcome: judgeWelcome(observed),
      menu: judgeMenu(observed),
      picks: judgePicks(observed),
      winner: judgeWinner(observed),
      random: judgeRandom(observed),
      statistics: judgeStatistics(observed),
      streak: judgeStreak(observed),
      quit: judgeQuit(observed),
      "bad-input": judgeBadInput(observed),
    },
  };
}

export const rpslsReferee: Referee<Findings, Adapter> = {
  game: "rpsls",
  checks: Object.entries(CHECKS).map(([id, title]) => ({ id, title, judge: (all) => all[id] })),
  settings: SETTINGS,
  terminal: { columns: 120, rows: 50 },
  pressesKeys: true,
  async observe(launcher, adapter) {
    const { unplayable, findings } = await judge(launcher, adapter);
    return unplayable ? new Unplayable(unplayable, findings) : findings;
  },
};
