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
import { reveal, showFinale } from "./end_screen.ts";
import { openScreenView } from "./screen_view.ts";
import { Stage } from "./board_window.ts";

export interface Sitting {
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

interface Ending {
  readonly result: string[];
  /** Whether the log refused the game. */
  readonly failed?: boolean;
}

/** Works on the target between key presses, until it is known or this is disposed of. */
function thinkMeanwhile(target: Target, stage: Stage): Disposable {
  const timer = setInterval(() => {
    if (!target.step()) return;
    clearInterval(timer);
    stage.draw();
  });
  return { [Symbol.dispose]: () => clearInterval(timer) };
}

async function playOne(
  session: BomberSession,
  stage: Stage,
  sitting: Sitting,
  target?: Target,
): Promise<void> {
  using _thinking = target && thinkMeanwhile(target, stage);
  const billing = target && sitting.isPuzzle
    ? {
      status: () => [targetItem(target.solution)],
      greeting: () =>
        target.solution ? targetLines(target.solution) : ["Working out the target..."],
    }
    : {};
  const showScores = scoreShower(sitting.scores);
  await play(session, openScreenView(session, stage, stage.host, { showScores, ...billing }));
}

async function conclude(session: BomberSession, host: Host, sitting: Sitting): Promise<Ending> {
  const { state } = session;
  const exit = state.mode.showsValues || state.ending === "exit" ? [] : [exitLine(state)];
  if (!state.ending) return { result: [...exit, LEFT_THE_GAME] };
  const game = finishedGame(sitting.name, session);
  const result = [...exit, ...resultLines(game)];
  if (sitting.isPuzzle) return { result };

  const practice = session.aids.canUndo;
  const { failed, notes } = await saveGame(game, host, { ...sitting.scores, practice });
  if (practice) return { result: [...result, ...notes] };
  notes.forEach((note) => host.warn(note));
  const rank = failed ? undefined : await rankOf(game, host, sitting.scores).catch(warnOf(host));
  if (rank) result.push(`Rank ${rank.place} of ${rank.games} in the ${game.mode} table.`);
  return { result, failed };
}

/** Returns how the last game ended. `host` is for what cannot be said on the full screen. */
async function playAll(
  first: BomberSession,
  stage: Stage,
  host: Host,
  sitting: Sitting,
): Promise<Ending> {
  const showScores = scoreShower(sitting.scores);
  const { top } = sitting;
  if (top) stage.page.open(await captureLines(host, (page) => showScores(top, page)));
  let target = sitting.targetOf(first);
  for (let session = first;;) {
    await playOne(session, stage, sitting, target);
    const { start, state, turns, setup: { seed } } = session;
    const { result, failed } = await conclude(session, host, sitting);
    const solution = sitting.isPuzzle && !state.ending
      ? undefined
      : await target?.settle(host.pause);
    if (solution) {
      result.push(...sitting.isPuzzle ? [medalLine(state, solution)] : parLines(solution, state));
    }

    const finale = {
      news: [...state.ending ? turnLines(turns.at(-1)!) : [], ...result],
      showScores,
      offersNewGame: true,
      best: solution && turnsOf(start, solution.moves),
    };
    reveal(session, stage, finale);
    // A record that the log refused must reach stderr before a Ctrl-C can lose it.
    const choice = state.ending && !failed ? await showFinale(session, stage, finale) : "leave";
    if (choice === "leave") {
      if (seed !== first.setup.seed) host.warn(`${SEED_ADVICE} ${seed}`);
      return { result, failed };
    }
    session = sitting.deal(host.seed(choice === "new" ? freshSeed() : seed), choice === "retry");
    if (choice === "new") target = sitting.targetOf(session);
  }
}

/** Returns the exit status. */
export async function playOnScreen(
  first: BomberSession,
  host: InteractiveHost,
  sitting: Sitting,
): Promise<number> {
  const notes = new Set<string>();
  try {
    using stage = new Stage(host, first.start);
    const quiet = { ...host, warn: (note: string) => void notes.add(note) };
    const { result, failed } = await playAll(first, stage, quiet, sitting);
    stage.leave();
    host.write(joinLines(result));
    return failed ? STATUS.failed : STATUS.ok;
  } finally {
    notes.forEach((note) => host.warn(note));
  }
}
