import type { Size } from "../core/host.ts";
import type { Settings } from "./adapter.ts";
import type { Contestant, Setup } from "./program.ts";
import { Play } from "./play.ts";
import { type Finding, type Report, unread } from "../report/result.ts";

/** Where a referee plays. */
export interface Table {
  open(setup: Setup): Promise<Play>;
  /** Says in a few words what is being tried now, for the progress line. */
  announce(stage: string): void;
}

export interface Judgement<Id extends string> {
  /** Why not one move could be made. It stands in for every finding that is missing. */
  readonly unplayable?: Finding;
  readonly findings: Partial<Record<Id, Finding>>;
}

/** What one game adds: its checks, its adapter's settings, and how to play and judge. */
export interface Referee<Id extends string = string, Adapter extends object = object> {
  readonly game: string;
  /** When each check holds, in the order of the report. */
  readonly checks: Readonly<Record<Id, string>>;
  readonly settings: Settings<Adapter>;
  /** The terminal that the program is played on. */
  readonly terminal: Size;
  /** A single character goes without Enter to a program that acts on each key. */
  readonly pressesKeys?: boolean;
  judge(table: Table, adapter: Adapter): Promise<Judgement<Id>>;
}

export interface Progress {
  readonly stage: string;
  /** How many games have been started. */
  readonly games: number;
}

/** Has a referee play a program, real or fake, and gives every check its verdict. */
export async function judge(
  referee: Referee,
  contestant: Contestant,
  adapter: object = {},
  onProgress?: (progress: Progress) => void,
): Promise<Report> {
  let stage = "starting";
  let games = 0;
  const { unplayable, findings } = await referee.judge({
    open(setup) {
      onProgress?.({ stage, games: ++games });
      return Play.open(contestant, setup);
    },
    announce(next) {
      stage = next;
      onProgress?.({ stage, games });
    },
  }, adapter);
  const missing = unplayable ?? unread("The case did not come about.");
  return {
    game: referee.game,
    played: !unplayable,
    checks: Object.entries(referee.checks)
      .map(([id, title]) => ({ id, title, ...findings[id] ?? missing })),
  };
}
