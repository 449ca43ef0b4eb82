// The menu: each game with arguments that suit a first try, and the scores of them all.

import { STATUS, UserError, warnOf } from "../lib/core/errors.ts";
import { type Host, isInteractive, SEED_ADVICE } from "../lib/core/host.ts";
import { freshSeed } from "../lib/core/random.ts";
import { joinLines, printable } from "../lib/core/text.ts";
import { captureLines, showPage } from "../lib/tui/page.ts";
import { choose, type MenuItem } from "../lib/tui/menu.ts";
import { type GameName, GAMES } from "./all.ts";
import { DAILY_LOG, readHistory } from "./bomber/daily/history.ts";
import { dayOf } from "./bomber/daily/board.ts";
import { recordLines, todayLine } from "./bomber/daily/words.ts";
import { tableLines } from "./bomber/lines/score_table.ts";
import { MODES } from "./bomber/rules/modes.ts";
import { readTable } from "./bomber/scores/ranking.ts";

const SCORES_SHOWN = 5;

interface MenuEntry extends MenuItem {
  open(): Promise<number | void>;
}

const WHY_NO_POINTS = "It is judged on bombs, so it is not among the best games.";
const NO_GAMES = [
  "The best games",
  "None yet. Finish a game of Bomber or Hunt, and it is here.",
  "Puzzles and practice are not scored.",
];

async function displayScores(host: Host): Promise<void> {
  const onTerminal = isInteractive(host);
  const history = await readHistory(host, host.openLog(undefined, DAILY_LOG));
  const daily = recordLines(dayOf(host.now()), history, onTerminal);
  host.write(joinLines(["The daily hunt", ...onTerminal ? [WHY_NO_POINTS] : [], ...daily]));
  let hasGames = false;
  for (const mode of MODES.keys()) {
    const { best } = await readTable(SCORES_SHOWN, host, { mode });
    hasGames ||= best.length > 0;
    if (best.length > 0) host.write(joinLines(["", `Bomber, ${mode}`, ...tableLines(best)]));
  }
  if (onTerminal && !hasGames) host.write(joinLines(["", ...NO_GAMES]));
}

async function displayDaily(host: Host): Promise<void> {
  const today = dayOf(host.now());
  const history = await readHistory(host, host.openLog(undefined, DAILY_LOG));
  const [streak, ...histogram] = recordLines(today, history, true);
  const hasPlayed = history.values().some(({ result }) => result);
  host.write(
    joinLines([todayLine(today, history), streak, ...hasPlayed ? ["", ...histogram] : []]),
  );
}

/** The menu has no `--seed`, so its games must not advise one. */
function withoutSeedAdvice(host: Host): Host {
  return {
    ...host,
    seed: (chosen) => host.seed(chosen ?? freshSeed()),
    warn: (message) => void (message.startsWith(SEED_ADVICE) || host.warn(message)),
  };
}

function entries(host: Host, player: string): MenuEntry[] {
  const screen = isInteractive(host) ? ["--screen"] : [];
  const game = (name: GameName, ...args: string[]) => async (): Promise<number | void> =>
    await (await GAMES[name]()).main(args, withoutSeedAdvice(host));
  return [
    {
      label: "Daily",
      about: "Today's hunt, the same for everyone. Beat the bot.",
      open: game("daily"),
    },
    {
      label: "Hunt",
      about: "Find the hidden exit by the clues that bombs bring.",
      open: game("bomber", "--mode", "hunt", ...screen, "--", player, "16", "16"),
    },
    {
      label: "Puzzle",
      about: "Every value is in view. Find the best possible game.",
      open: game("bomber", "--puzzle", "--", player, "10", "10"),
    },
    {
      label: "RPSLS",
      about: "Rock Paper Scissors Lizard Spock, against a mind reader.",
      open: game("rpsls", "--opponent", "adaptive", ...screen),
    },
    {
      label: "Scores",
      about: "Your daily streak and the best games.",
      open: async () =>
        await (isInteractive(host)
          ? showPage(host, await captureLines(host, displayScores))
          : displayScores(host)),
    },
    // Last, so that the numbers which players know stay the same.
    {
      label: "Bomber",
      about: "The classic game. Gather points, then bomb the exit.",
      open: game("bomber", ...screen, "--", player, "10", "10"),
    },
  ];
}

/** Plays under the name `player` until the menu is left. The status is 1 if a game was not saved. */
export async function playFromMenu(host: Host, player: string): Promise<number> {
  const items = entries(host, player);
  async function nextEntry(last?: MenuEntry, note?: string): Promise<MenuEntry | undefined> {
    const footer = isInteractive(host)
      ? await captureLines(host, (page) => displayDaily(page).catch(warnOf(page)))
      : [];
    return await choose(host, { title: "Reprise", items, footer }, last, note);
  }
  let status: number = STATUS.ok;
  let note: string | undefined;
  for (let entry: MenuEntry | undefined; (entry = await nextEntry(entry, note));) {
    try {
      const failed = await entry.open();
      note = failed ? "That game could not be saved. Quit to see why." : undefined;
      status ||= failed ?? STATUS.ok;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      note = printable(error.message);
    }
  }
  return status;
}
