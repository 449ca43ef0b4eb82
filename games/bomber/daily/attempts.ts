// A player's attempts at one day's hunt, for either view: which one counts, and its result.

import { UserError } from "../../../lib/core/errors.ts";
import { type Host, isInteractive, type Log } from "../../../lib/core/host.ts";
import { before, play, type View } from "../../../lib/core/session.ts";
import { joinLines } from "../../../lib/core/text.ts";
import { verdictLine } from "../lines/game_over.ts";
import type { ScoreShower } from "../lines/score_table.ts";
import { resultOf } from "../rules/game.ts";
import { type BomberCommand, type BomberEvent, BomberSession } from "../session.ts";
import { hintFor } from "../solver/advice.ts";
import type { DailyBoard, Day } from "./board.ts";
import { type DailyAttempt, type History, logAttempt, remember, streakOn } from "./history.ts";
import { outcomeLine, recordLines, shareLine, titleLine } from "./words.ts";

type OpenView = (
  session: BomberSession,
  host: Host,
  notes: string[],
) => Promise<View<BomberCommand, BomberEvent>> | View<BomberCommand, BomberEvent>;

/** A host that types these lines before the player's own, so that a recording holds them too. */
function typingFirst(lines: string[], host: Host): Host {
  return {
    ...host,
    ask: (prompt, compose) =>
      host.ask(prompt, lines.length > 0 ? () => Promise.resolve(lines.shift()!) : compose),
  };
}

export class Attempts {
  /** Why the attempt that counts could not be saved, if it could not. */
  failure?: string;

  /** Without a log to write to, every attempt is practice. */
  constructor(
    readonly board: DailyBoard,
    private readonly today: Day,
    private readonly history: History,
    private readonly log?: Log,
  ) {}

  readonly showRecord: ScoreShower = (_amount, host) =>
    Promise.resolve(host.write(joinLines(this.record(host))));

  record(host: Host): string[] {
    return recordLines(this.today, this.history, isInteractive(host));
  }

  /** The attempt that counts, as it ended, if it has. */
  finished(): BomberSession | undefined {
    const attempt = this.log && this.history.get(this.board.day);
    const session = new BomberSession(this.board.setup);
    if (attempt?.result) session.restore(attempt.moves.slice(1));
    return session.isOver ? session : undefined;
  }

  /** Plays the next attempt to its end, or until it is left. */
  async play(host: Host, openView: OpenView): Promise<BomberSession> {
    const { day, setup, botBombs } = this.board;
    const earlier = this.history.get(day);
    const log = earlier?.result ? undefined : this.log;
    const session = new BomberSession(setup, log ? {} : { advise: hintFor, canUndo: true });
    const resumed = log ? earlier?.moves.slice(1) ?? [] : [];
    const standing = !log
      ? isInteractive(host) ? "This is practice." : `This is practice, with "hint" and "undo".`
      : resumed.length > 0
      ? "Your attempt goes on from where you left it."
      : "Your first attempt counts.";
    const typist = typingFirst(resumed.map(({ row, col }) => `${row} ${col}`), host);
    const view = await openView(session, typist, [titleLine(day, botBombs), standing]);
    // A bomb is saved before its clue is shown, so that leaving cannot take it back.
    await play(
      session,
      before(view, async ({ kind }) => {
        const isNew = session.isOver || session.turns.length > resumed.length + 1;
        if (log && kind === "bombed" && isNew) await this.#save(log, this.#attemptOf(session));
      }),
    );
    return session;
  }

  resultLines(session: BomberSession): string[] {
    const { state, aids } = session;
    if (state.ending) {
      return [verdictLine(resultOf(state), state.lives), outcomeLine(this.#attemptOf(session))];
    }
    if (aids.canUndo) return ["You left the practice."];
    return [`You left the hunt.${this.failure ? "" : " It will resume here today."}`];
  }

  /** The line to share: that of the attempt that counts, else that of a finished practice. */
  shareLines(session: BomberSession): string[] {
    const counted = this.log && this.history.get(this.board.day);
    if (counted?.result) return [shareLine(counted, streakOn(this.today, this.history))];
    return session.state.ending ? [shareLine(this.#attemptOf(session))] : [];
  }

  #attemptOf({ state }: BomberSession): DailyAttempt {
    const { day, botBombs } = this.board;
    return { day, botBombs, moves: state.moves, result: state.ending && resultOf(state) };
  }

  async #save(log: Log, attempt: DailyAttempt): Promise<void> {
    remember(this.history, attempt);
    try {
      await logAttempt(log, attempt);
      // Each line holds the whole attempt, so it makes up for one that failed.
      this.failure = undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.failure = error.message;
    }
  }
}
