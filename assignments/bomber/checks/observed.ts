// What the checks are given to judge.

import type { Check, Finding } from "../../../lib/report/result.ts";
import type { BomberAdapter } from "../adapter.ts";
import type { Mistake } from "../playing/bad_input_games.ts";
import type { Counters } from "../playing/counters.ts";
import type { PlayedGame } from "../playing/game.ts";
import type { LogGames } from "../playing/log_games.ts";
import type { Move } from "../playing/moves.ts";
import type { QuitKeyAttempt } from "../playing/quit_games.ts";
import type { SizeGames } from "../playing/size_games.ts";
import type { TileSymbols } from "../playing/tiles.ts";
import type { TopGames } from "../playing/top_games.ts";

/** What is known even if no bomb could be dropped. */
export interface ObservedBoards {
  readonly sizes: SizeGames;
  /** The games that showed a board of values. */
  readonly dealt: readonly PlayedGame[];
  /** No pin moves the program's seed, so its equal boards are no fault. */
  readonly ignoresPins: boolean;
  readonly symbols: TileSymbols;
}

export interface ObservedGames extends ObservedBoards, Counters {
  readonly adapter: BomberAdapter;
  readonly games: readonly PlayedGame[];
  /** Every bomb that can be judged, and those of them that reached no pack. */
  readonly movesWithPacks: readonly Move[];
  readonly moves: readonly Move[];
  /** The bombs of games with mistakes or odd names, which say nothing about the rules. */
  readonly trialMoves: readonly Move[];
  readonly logGames: LogGames;
  readonly topGames: TopGames;
  readonly mistakes: readonly Mistake[];
  readonly quitAttempts: readonly QuitKeyAttempt[];
}

/** It judges at once, so that one check can ask another for its verdict. */
export interface BomberCheck<Subject = ObservedGames> extends Check<Subject> {
  judge(subject: Subject): Finding;
}
