// Days, and the hunt of each: the first fair one among that day's seeds. Past days depend on every
// number here, so none may change.

import type { Position } from "../rules/area.ts";
import { HUNT } from "../rules/modes.ts";
import { BomberSession, type BomberSetup } from "../session.ts";
import { adviseHunt, knowledgeOf } from "../solver/hunt_hint.ts";

/** A day in UTC, as `2026-12-25`. */
export type Day = string;

const MS_PER_DAY = 86_400_000;

export function dayOf(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

/** Whether the text is a day of the calendar, which February 30 is not. */
export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dayOf(time) === text;
}

export function dayBefore(day: Day): Day {
  return dayOf(Date.parse(day) - MS_PER_DAY);
}

const SIDE = 16;
const OPENING: Position = { row: 7, col: 7 };
const SEEDS_PER_DAY = 1_000_000n;
/** The opening bomb included. A hunt that the bot wins sooner is too easy. */
const FEWEST_BOT_BOMBS = 4;

export interface DailyBoard {
  readonly day: Day;
  readonly setup: BomberSetup;
  /** How many bombs the bot drops to win, the opening included. */
  readonly botBombs: number;
}

/** The bombs that the bot takes, if the opening costs nothing and it wins with one to spare. */
function fairResult(setup: BomberSetup): number | undefined {
  const session = new BomberSession(setup);
  const [{ fellTo, haul }] = session.turns;
  if (fellTo !== undefined || haul.found("T") > 0) return undefined;
  while (!session.isOver) {
    session.apply({ kind: "bomb", position: adviseHunt(knowledgeOf(session.state)) });
  }
  const { ending, bombs, moves } = session.state;
  const isFair = ending === "exit" && bombs > 0 && moves.length >= FEWEST_BOT_BOMBS;
  return isFair ? moves.length : undefined;
}

export function dailyBoard(day: Day): DailyBoard {
  for (let seed = BigInt(day.replaceAll("-", "")) * SEEDS_PER_DAY;; seed++) {
    const setup = { rows: SIDE, cols: SIDE, mode: HUNT, seed, opening: OPENING };
    const botBombs = fairResult(setup);
    if (botBombs) return { day, setup, botBombs };
  }
}

/** The day that a board's seed was chosen for. */
export function dayOfSeed(seed: bigint): Day {
  return String(seed / SEEDS_PER_DAY).padStart(8, "0").replace(/(....)(..)(..)/, "$1-$2-$3");
}
