// A referee plays a program first, and its checks then judge what was observed.

import type { Size } from "../../core/host.ts";
import type { Settings } from "../../core/schema.ts";
import type { Check, Finding, Report, Result } from "../../report/result.ts";
import {
  CAUSED_BY_PIN,
  isCausedByPin,
  isHang,
  notRepeated,
  repeats,
  unclaimedCrash,
} from "./confirm.ts";
import { Play } from "./play.ts";
import type { GameSetup, ProgramUnderTest } from "./program.ts";

/** Each hang takes the whole time limit to confirm. Once this many have been, the rest stand. */
const MOST_HANGS = 3;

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

/** One playing of all the games, and each check's finding on it. */
interface Trial extends Pick<Report, "played" | "checks"> {
  readonly plays: readonly Play[];
}

async function runTrial(
  referee: Referee,
  program: ProgramUnderTest,
  adapter: object,
  onProgress?: OnProgress,
): Promise<Trial> {
  let stage = "starting";
  const plays: Play[] = [];
  const observed = await referee.observe({
    async open(setup) {
      onProgress?.(stage, plays.length + 1);
      const play = await Play.open(program, setup);
      plays.push(play);
      return play;
    },
    announce(next) {
      stage = next;
      onProgress?.(stage, plays.length);
    },
  }, adapter);
  const checks: Result[] = [];
  for (const check of referee.checks) {
    const finding = observed instanceof Unplayable
      ? observed.findings[check.id] ?? observed.reason
      : await check.judge(observed);
    checks.push({ id: check.id, title: check.title, ...finding });
  }
  return { played: !(observed instanceof Unplayable), checks, plays };
}

/** The checks whose failure does not come again when its evidence is played again. */
async function unconfirmed(
  results: readonly Result[],
  plays: readonly Play[],
  program: ProgramUnderTest,
): Promise<string[]> {
  const ids: string[] = [];
  let hangs = 0;
  for (const result of results.filter(({ verdict }) => verdict === "fail")) {
    const hasHung = isHang(result, plays);
    if (hasHung && hangs >= MOST_HANGS && ids.length === 0) continue;
    if (await repeats(result, plays, program)) hangs += Number(hasHung);
    else ids.push(result.id);
  }
  return ids;
}

/** Has a referee play a program, real or fake, and gives every check its verdict. */
export async function judge(
  referee: Referee,
  program: ProgramUnderTest,
  adapter: object = {},
  onProgress?: OnProgress,
): Promise<Report> {
  let trial = await runTrial(referee, program, adapter, onProgress);
  let doubtful = await unconfirmed(trial.checks, trial.plays, program);
  let unsteady: Result[] = [];
  if (doubtful.length > 0) {
    // The machine disturbed the trial, or no pin reaches the program. Failing in a second trial is
    // proof too, except for a hang, whose limit may have been short in both.
    const failures = trial.checks.filter(({ verdict }) => verdict === "fail");
    const failed = failures.map(({ id }) => id);
    unsteady = failures.filter((each) => !isHang(each, trial.plays));
    trial = await runTrial(referee, program, adapter, onProgress);
    const { checks, plays } = trial;
    const unproved = checks.filter((check) => !failed.includes(check.id) || isHang(check, plays));
    doubtful = await unconfirmed(unproved, plays, program);
  }
  const checks: Result[] = [];
  for (const result of trial.checks) {
    const { id, title, verdict } = result;
    const isOurs = verdict === "fail" && await isCausedByPin(result, trial.plays, program);
    // A program that reads a variable that was never set can be wrong once and right the next time.
    const seenOnce = doubtful.includes(id)
      ? result
      : verdict === "pass" && unsteady.find((each) => each.id === id);
    const instead = isOurs ? CAUSED_BY_PIN : seenOnce && notRepeated(seenOnce);
    checks.push(instead ? { id, title, ...instead } : result);
  }
  const crash = unclaimedCrash(trial.checks, trial.plays);
  return { game: referee.game, played: trial.played, checks: crash ? [...checks, crash] : checks };
}
