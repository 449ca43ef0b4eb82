// A referee plays a program first, and its checks then judge what was observed.

import type { Size } from "../core/host.ts";
import type { Settings } from "../core/schema.ts";
import type { Check, Finding, Report, Result } from "../report/result.ts";
import { Play } from "./play.ts";
import type { GameSetup, ProgramUnderTest } from "./program.ts";

/** Starts the games that a referee plays. */
export interface Launcher {
  open(setup: GameSetup): Promise<Play>;
  /** Says in a few words what is being tried now, for the progress line. */
  announce(stage: string): void;
}

/** Not one move could be made. `reason` stands in for each check that has no finding here. */
export class Unplayable {
  constructor(
    readonly reason: Finding,
    readonly findings: Readonly<Record<string, Finding>> = {},
  ) {}
}

/** What one game adds: how to play it, the settings of its adapter, and its checks. */
export interface Referee<Observed = unknown, Adapter extends object = object> {
  readonly game: string;
  readonly settings: Settings;
  /** The terminal that the program is played on. */
  readonly terminal: Size;
  /** A single character goes without Enter to a program that acts on each key. */
  readonly pressesKeys?: boolean;
  observe(launcher: Launcher, adapter: Adapter): Promise<Observed | Unplayable>;
  /** In the order of the report. */
  readonly checks: readonly Check<Observed>[];
}

/** Told what is being tried, and how many games have been started. */
export type OnProgress = (stage: string, games: number) => void;

/** Has a referee play a program, real or fake, and gives every check its verdict. */
export async function judge(
  referee: Referee,
  program: ProgramUnderTest,
  adapter: object = {},
  onProgress?: OnProgress,
): Promise<Report> {
  let stage = "starting";
  let games = 0;
  const observed = await referee.observe({
    open(setup) {
      onProgress?.(stage, ++games);
      return Play.open(program, setup);
    },
    announce(next) {
      stage = next;
      onProgress?.(stage, games);
    },
  }, adapter);
  const checks: Result[] = [];
  for (const check of referee.checks) {
    const finding = observed instanceof Unplayable
      ? observed.findings[check.id] ?? observed.reason
      : await check.judge(observed);
    checks.push({ id: check.id, title: check.title, ...finding });
  }
  return { game: referee.game, played: !(observed instanceof Unplayable), checks };
}
