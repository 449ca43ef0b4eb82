// Each day's hunt is the first fair one among that day's seeds. Past days depend on every number
// here, so none may change.

import type { Position } from "../rules/area.ts";
import { HUNT } from "../rules/modes.ts";
import { BomberSession, type Setup } from "../session.ts";
import { adviseHunt, sightOf } from "../solver/hunt_hint.ts";
import type { Day } from "./dates.ts";

const SIDE = 16;
const OPENING: Position = { row: 7, col: 7 };
const SEEDS_PER_DAY = 1_000_000n;
/** With the opening. A hunt that the bot wins sooner is over before it has begun. */
const FEWEST_BOT_BOMBS = 4;

export interface DailyBoard {
  readonly day: Day;
  readonly setup: Setup;
  /** How many bombs the bot drops to win, the opening included. */
  readonly botBombs: number;
}

/** The bombs that the bot takes, if the opening costs nothing and it wins with one to spare. */
function fairResult(setup: Setup): number | undefined {
  const session = new BomberSession(setup);
  const [{ fellTo, haul }] = session.turns;
  if (fellTo !== undefined || haul.found("T") > 0) return undefined;
  while (!session.isOver) {
    session.apply({ kind: "bomb", position: adviseHunt(sightOf(session.state)) });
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
