// The daily hunt's wiring: from the flags and the daily log to attempts and a view.

import { readArgs } from "../../../lib/core/args.ts";
import { STATUS, UserError } from "../../../lib/core/errors.ts";
import { type Host, type InteractiveHost, isInteractive } from "../../../lib/core/host.ts";
import { type GameProgram, refuseWords } from "../../../lib/core/program.ts";
import { joinLines, quote } from "../../../lib/core/text.ts";
import { clueLines } from "../lines/events.ts";
import { openLineView, revealBoard } from "../lines/line_view.ts";
import { newGame } from "../rules/game.ts";
import { showEndScreen } from "../screen/end_screen.ts";
import { outcomeOf } from "../screen/history.ts";
import { openScreenView } from "../screen/screen_view.ts";
import { BoardWindow } from "../screen/board_window.ts";
import type { BomberSession } from "../session.ts";
import { Attempts } from "./attempts.ts";
import { dailyBoard, dayOf, dayOfSeed, isDay } from "./board.ts";
import { DAILY_LOG, readHistory } from "./history.ts";

const FLAGS = {
  date: { value: "YYYY-MM-DD", help: "practise the hunt of any day" },
  log: { value: "FILE", help: "keep the results beside this score log", local: true },
} as const;

const GOAL = "Find the hidden exit with fewer bombs than the bot. Points do not count. " +
  "Your first attempt of the day counts, and a win adds a day to your streak.";

async function playInLines(attempts: Attempts, host: Host): Promise<BomberSession> {
  const session = await attempts.play(host, (session, typist, [title, ...notes]) => {
    host.write(joinLines([title, ""]));
    return openLineView(session, typist, attempts.showRecord, notes);
  });
  if (session.state.ending) await revealBoard(session.state, host);
  return session;
}

/** What the daily hunt is judged on, and the latest clue. */
function headlineOf({ turns, state }: BomberSession, botBombs: number): string[] {
  const bombs = [`Bombs used ${turns.length}`, `Bot ${botBombs}`];
  return state.ending
    ? bombs
    : [`Clue: ${outcomeOf(turns.at(-1)!)}`, ...bombs, `Bombs left ${state.bombs}`];
}

async function playOnScreen(attempts: Attempts, host: InteractiveHost): Promise<BomberSession> {
  const { setup, botBombs } = attempts.board;
  const showScores = attempts.showRecord;
  using boardWindow = new BoardWindow(host, newGame(setup, setup.mode, setup.seed), GOAL);
  let hasPlayed = false;
  function playNext(): Promise<BomberSession> {
    if (hasPlayed) host.seed(setup.seed);
    hasPlayed = true;
    return attempts.play(
      host,
      (session, typist, [title, standing]) =>
        openScreenView(session, boardWindow, typist, {
          showScores,
          canResume: true,
          headline: () => headlineOf(session, botBombs),
          greeting: () => [
            clueLines(session.turns[0].clue!).join(". "),
            title,
            `The first bomb was dropped for you. ${standing}`,
          ],
        }),
    );
  }
  for (let session = attempts.finished() ?? await playNext();; session = await playNext()) {
    const endScreen = {
      headline: headlineOf(session, botBombs),
      messages: [...attempts.resultLines(session), ...attempts.shareLines(session)],
      panel: attempts.record(host),
      showScores,
      offersNewGame: false,
    };
    if (!session.state.ending || await showEndScreen(session, boardWindow, endScreen) === "leave") {
      boardWindow.leave();
      return session;
    }
  }
}

async function main(args: string[], host: Host): Promise<number> {
  const { positionals, flags: { date, log: path } } = await readArgs(args, FLAGS);
  refuseWords(positionals);
  if (date !== undefined && !isDay(date)) {
    throw new UserError(`--date must be a day such as 2026-12-25, not ${quote(date)}`);
  }
  const today = dayOf(host.now());
  const log = host.openLog(path, DAILY_LOG);
  const history = await readHistory(host, log);

  const attempts = new Attempts(dailyBoard(date ?? today), today, history, date ? undefined : log);
  host.seed(attempts.board.setup.seed);
  const session =
    await (isInteractive(host) ? playOnScreen(attempts, host) : playInLines(attempts, host));
  const share = attempts.shareLines(session);
  const summary = share.length > 0 ? ["", ...attempts.record(host), "", ...share] : [];
  host.write(joinLines([...attempts.resultLines(session), ...summary]));
  if (!attempts.failure) return STATUS.ok;
  host.warn(`daily: ${attempts.failure}`);
  return STATUS.failed;
}

export const program: GameProgram = {
  name: "daily",
  summary:
    "Play today's 16x16 hunt, a fair board that is the same for everyone, against the bot.\n" +
    "(bomber --daily is another thing: any game of Bomber, with the date as its seed.)",
  usage: ["[FLAGS]"],
  flags: FLAGS,
  example: "--date 2026-01-01",
  listing: ["", "play today's hunt, and keep your streak"],
  main,
  siblingLog: DAILY_LOG,
  repeatFlags: (seed) => ({ date: dayOfSeed(seed) }),
};
