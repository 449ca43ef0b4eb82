// The daily hunt's wiring: from the flags and the daily log to attempts and a view.

import { readArgs } from "../../../lib/core/args.ts";
import { STATUS, UserError } from "../../../lib/core/errors.ts";
import { type Host, type InteractiveHost, isInteractive } from "../../../lib/core/host.ts";
import { type GameProgram, refuseWords } from "../../../lib/core/program.ts";
import { joinLines, quote } from "../../../lib/core/text.ts";
import { openLineView, revealBoard } from "../lines/line_view.ts";
import { newGame } from "../rules/game.ts";
import { showEndScreen } from "../screen/end_screen.ts";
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

async function playInLines(attempts: Attempts, host: Host): Promise<BomberSession> {
  const session = await attempts.play(host, (session, typist, [title, ...notes]) => {
    host.write(joinLines([title, ""]));
    return openLineView(session, typist, attempts.showRecord, notes);
  });
  if (session.state.ending) await revealBoard(session.state, host);
  return session;
}

async function playOnScreen(attempts: Attempts, host: InteractiveHost): Promise<BomberSession> {
  const { setup } = attempts.board;
  const showScores = attempts.showRecord;
  using boardWindow = new BoardWindow(host, newGame(setup, setup.mode, setup.seed));
  while (true) {
    const session = await attempts.play(
      host,
      (session, typist, notes) =>
        openScreenView(session, boardWindow, typist, {
          showScores,
          greeting: () => notes,
          status:
            () => [`Bot ${attempts.board.botBombs}`, ...session.aids.canUndo ? ["Practice"] : []],
        }),
    );
    const endScreen = {
      messages: [...attempts.resultLines(session), ...attempts.shareLines(session)],
      panel: attempts.record,
      showScores,
      offersNewGame: false,
    };
    if (!session.state.ending || await showEndScreen(session, boardWindow, endScreen) === "leave") {
      boardWindow.leave();
      return session;
    }
    host.seed(setup.seed);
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
  const summary = share.length > 0 ? ["", ...attempts.record, "", ...share] : [];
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
