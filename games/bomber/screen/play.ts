// Games on the full screen, one after another until the player leaves.

import { STATUS, warnOf } from "../../../lib/core/errors.ts";
import { type Host, type InteractiveHost, SEED_ADVICE } from "../../../lib/core/host.ts";
import { freshSeed } from "../../../lib/core/random.ts";
import { play } from "../../../lib/core/session.ts";
import { joinLines } from "../../../lib/core/text.ts";
import { captureLines } from "../../../lib/tui/page.ts";
import {
  finishedGame,
  LEFT_THE_GAME,
  parLines,
  resultLines,
  saveGame,
} from "../lines/game_over.ts";
import { exitLine } from "../lines/messages.ts";
import { turnLines } from "../lines/events.ts";
import { scoreShower } from "../lines/score_table.ts";
import type { Target } from "../solver/advice.ts";
import { medalLine, targetItem, targetLines } from "../puzzle/medals.ts";
import { turnsOf } from "../rules/game.ts";
import { rankOf, type TopOptions } from "../scores/ranking.ts";
import type { BomberSession } from "../session.ts";
import { reveal, showEndScreen } from "./end_screen.ts";
import { openScreenView } from "./screen_view.ts";
import { BoardWindow } from "./board_window.ts";

const PUZZLE_GOAL = "Win with the best score that this board allows, which is the target. " +
  "A win earns gold at the target, silver at 90% of it and bronze at 75%.";

/** What the flags settle for every game of one run. */
export interface PlaySettings {
  readonly name: string;
  readonly scores: TopOptions;
  /** How many top scores to show first. */
  readonly top?: number;
  readonly isPuzzle: boolean;
  /** Deals a game. A retry is always practice. */
  deal(seed: bigint, isRetry: boolean): BomberSession;
  /** The score to beat: a puzzle shows it first, and `--par` afterwards. */
  targetOf(session: BomberSession): Target | undefined;
}

interface GameReport {
  readonly result: string[];
  /** Whether the log refused the game. */
  readonly failed?: boolean;
}

/** Works on the target between key presses, until it is known or this is disposed of. */
function solveMeanwhile(target: Target, boardWindow: BoardWindow): Disposable {
  const timer = setInterval(() => {
    if (!target.step()) return;
    clearInterval(timer);
    boardWindow.draw();
  });
  return { [Symbol.dispose]: () => clearInterval(timer) };
}

async function playOne(
  session: BomberSession,
  boardWindow: BoardWindow,
  settings: PlaySettings,
  target?: Target,
): Promise<void> {
  using _solving = target && solveMeanwhile(target, boardWindow);
  const puzzleText = target && settings.isPuzzle
    ? {
      status: () => [targetItem(target.solution)],
      greeting: () =>
        target.solution ? targetLines(target.solution) : ["Working out the target..."],
    }
    : {};
  const showScores = scoreShower(settings.scores);
  await play(
    session,
    openScreenView(session, boardWindow, boardWindow.host, { showScores, ...puzzleText }),
  );
}

async function conclude(
  session: BomberSession,
  host: Host,
  settings: PlaySettings,
): Promise<GameReport> {
  const { state } = session;
  const exit = state.mode.showsValues || state.ending === "exit" ? [] : [exitLine(state)];
  if (!state.ending) return { result: [...exit, LEFT_THE_GAME] };
  const game = finishedGame(settings.name, session);
  const result = [...exit, ...resultLines(game)];
  if (settings.isPuzzle) return { result };

  const practice = session.aids.canUndo;
  const { failed, notes } = await saveGame(game, host, { ...settings.scores, practice });
  if (practice) return { result: [...result, ...notes] };
  notes.forEach((note) => host.warn(note));
  const rank = failed ? undefined : await rankOf(game, host, settings.scores).catch(warnOf(host));
  if (rank) result.push(`Rank ${rank.place} of ${rank.games} in the ${game.mode} table.`);
  return { result, failed };
}

/** Returns how the last game ended. `host` is for what cannot be said on the full screen. */
async function playAll(
  first: BomberSession,
  boardWindow: BoardWindow,
  host: Host,
  settings: PlaySettings,
): Promise<GameReport> {
  const showScores = scoreShower(settings.scores);
  const { top } = settings;
  if (top) boardWindow.page.open(await captureLines(host, (page) => showScores(top, page)));
  let target = settings.targetOf(first);
  for (let session = first;;) {
    await playOne(session, boardWindow, settings, target);
    const { start, state, turns, setup: { seed } } = session;
    const { result, failed } = await conclude(session, host, settings);
    const solution = settings.isPuzzle && !state.ending
      ? undefined
      : await target?.settle(host.pause);
    if (solution) {
      result.push(...settings.isPuzzle ? [medalLine(state, solution)] : parLines(solution, state));
    }

    const endScreen = {
      messages: [...state.ending ? turnLines(turns.at(-1)!) : [], ...result],
      showScores,
      offersNewGame: true,
      best: solution && turnsOf(start, solution.moves),
    };
    reveal(session, boardWindow, endScreen);
    // A record that the log refused must reach stderr before a Ctrl-C can lose it.
    const choice = state.ending && !failed
      ? await showEndScreen(session, boardWindow, endScreen)
      : "leave";
    if (choice === "leave") {
      if (seed !== first.setup.seed) host.warn(`${SEED_ADVICE} ${seed}`);
      return { result, failed };
    }
    session = settings.deal(host.seed(choice === "new" ? freshSeed() : seed), choice === "retry");
    if (choice === "new") target = settings.targetOf(session);
  }
}

/** Returns the exit status. */
export async function playOnScreen(
  first: BomberSession,
  host: InteractiveHost,
  settings: PlaySettings,
): Promise<number> {
  const notes = new Set<string>();
  try {
    using boardWindow = new BoardWindow(
      host,
      first.start,
      settings.isPuzzle ? PUZZLE_GOAL : undefined,
    );
    const quiet = { ...host, warn: (note: string) => void notes.add(note) };
    const { result, failed } = await playAll(first, boardWindow, quiet, settings);
    boardWindow.leave();
    host.write(joinLines(result));
    return failed ? STATUS.failed : STATUS.ok;
  } finally {
    notes.forEach((note) => host.warn(note));
  }
}
