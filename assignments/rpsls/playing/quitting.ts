// Finds out how a game can be ended.

import { abnormalEnd } from "../../../lib/referee/play.ts";
import { hasVerdict, namedIn } from "../reading/glance.ts";
import { promptOf, quitKeys, spareKeys, specialKeys } from "../reading/questions.ts";
import { linesOf } from "../reading/tokens.ts";
import { type Controls, type Exit, Sitting } from "./rpsls_play.ts";
import { printedBy, screenOf } from "./key_trial.ts";

/** The last stands for "any other key". */
const USUAL_KEYS = ["0", "q", "quit", "exit", "6", "-1", "x", "77"];

export interface Attempt {
  readonly exit: Exit;
  readonly sitting: Sitting;
  /** How many lines had been typed with the exit's first. */
  readonly typed: number;
  readonly hasWorked: boolean;
}

export interface Exits {
  /** The first try of a key that the program offers for quitting. */
  readonly offered?: Attempt;
  readonly working?: Attempt;
  /** The exit that works in place of a pick, tried before any round. */
  readonly atOnce?: Attempt;
  /** A game of one round, to show what the program then does. */
  readonly sample: Sitting;
}

async function attempt(controls: Controls, exit: Exit, picks: readonly number[]): Promise<Attempt> {
  await using sitting = await Sitting.open(controls);
  for (const pick of picks) await sitting.pick(pick);
  if (exit.isAtPick) await sitting.goOn();
  const typed = sitting.play.inputs.length + 1;
  const hasWorked = await sitting.leave(exit) && sitting.play.inputs.length >= typed;
  return { exit, sitting, typed, hasWorked };
}

/** Whether the key was taken for a pick, and it was a later answer that ended the game. */
function playedRound({ sitting: { play }, typed }: Attempt, { entrance }: Controls): boolean {
  const old = linesOf(printedBy(entrance.opening, 0));
  const lines = linesOf(printedBy(play, typed, typed + 1)).filter((line) => !old.includes(line));
  return hasVerdict(lines, entrance.lexer) || namedIn(lines, entrance.lexer).length > 0;
}

/** Whether the key only broke the program's input, so that it asked on and on until it was over. */
function ranThrough({ sitting: { play }, typed }: Attempt, { entrance }: Controls): boolean {
  return printedBy(play, typed, typed + 1).includes(promptOf(screenOf(entrance.opening)));
}

/** `pick` is an item that can be played without a mishap. */
export async function findExits(controls: Controls, pick: number): Promise<Exits> {
  const { adapter, entrance: { opening, lexer, keys } } = controls;
  await using sample = await Sitting.open(controls);
  await sample.pick(pick);
  const hasQuestion = sample.play.isWaiting && !sample.isAtPick;
  const picks = await sample.goOn() ? [pick] : [];

  async function tryBothWays(exit: Exit): Promise<Attempt> {
    const before = exit.isAtPick ? picks : [pick];
    const first = await attempt(controls, exit, before);
    const wasAsked = first.sitting.play.inputs.length >= first.typed + exit.lines.length;
    if (first.hasWorked || !wasAsked || abnormalEnd(first.sitting.play.last)) return first;
    const second = await attempt(
      controls,
      { ...exit, agrees: true },
      before,
    );
    return second.hasWorked ? second : first;
  }
  async function finish(offered?: Attempt, working?: Attempt): Promise<Exits> {
    const atOnce = working?.exit.isAtPick ? await attempt(controls, working.exit, []) : undefined;
    return { offered, working, atOnce, sample };
  }

  const screens = [printedBy(opening, opening.steps.length - 1), printedBy(opening, 0)];
  const shown = [...new Set(screens.flatMap((screen) => quitKeys(screen, lexer)))]
    .filter((key) => !keys.includes(key));
  let offered: Attempt | undefined;
  for (const lines of adapter.quit ? [adapter.quit] : shown.map((key) => [key])) {
    const tried = await tryBothWays({ isAtPick: true, lines });
    const isRound = playedRound(tried, controls) &&
      tried.sitting.play.inputs.length > tried.typed &&
      hasQuestion;
    if (tried.hasWorked && !isRound) return await finish(tried, tried);
    if (!adapter.quit && quitKeys(screens[0], lexer).some((key) => key === lines[0])) {
      offered ??= { ...tried, hasWorked: false };
    }
    if (abnormalEnd(tried.sitting.play.last)) break;
  }
  if (hasQuestion && picks.length > 0) {
    for (
      const key of offered
        ? []
        : spareKeys(screens[0], lexer).filter((key) => /^\d+$/.test(key) && !keys.includes(key))
    ) {
      const tried = await attempt(controls, { isAtPick: true, lines: [key] }, picks);
      const isDirect = tried.hasWorked && tried.sitting.play.inputs.length === tried.typed;
      if (isDirect) return await finish(undefined, tried);
    }
    const tried = await tryBothWays({ isAtPick: false, lines: adapter.quit ?? [] });
    if (tried.hasWorked) return await finish(offered, tried);
    if (abnormalEnd(tried.sitting.play.last)) offered ??= tried;
  }
  if (offered || picks.length === 0) return await finish(offered);
  const hinted = [...specialKeys(screens[1]), ...spareKeys(screens[0], lexer)];
  for (const key of new Set([...hinted, ...USUAL_KEYS])) {
    if (keys.some((taken) => taken === key)) continue;
    const tried = await attempt(controls, { isAtPick: true, lines: [key] }, picks);
    const exits = tried.hasWorked && !ranThrough(tried, controls)
      ? await finish(undefined, tried)
      : undefined;
    // A closing may sound like a round, but no match is over before it has begun.
    const endsAtOnce = exits?.atOnce?.hasWorked &&
      exits.atOnce.sitting.play.inputs.length === exits.atOnce.typed;
    if (exits && (endsAtOnce || !playedRound(tried, controls))) return exits;
    if (tried.sitting.play.last.stop.kind === "timeout") break;
  }
  return await finish();
}
