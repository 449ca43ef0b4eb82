// The six checks of play. Each goes on from what the screen shows, so one fault fails one check.

import type { Finding } from "../../../../lib/report/result.ts";
import type { Adapter } from "../../adapter.ts";
import type { Legend } from "../../playing/tiles.ts";
import type { Move } from "../move.ts";
import { judgeBlast, judgeRange } from "../blast.ts";
import { findBombs, judgeBombs } from "../bombs.ts";
import { finishesOf, type Gauges } from "../end_causes.ts";
import { judgeEnding } from "../ending.ts";
import { midGame } from "../../playing/counters.ts";
import { falls, findLives, judgeLives } from "../lives.ts";
import { findScore, judgeScore } from "../score.ts";

export interface Rulings {
  readonly findings: Record<"blast" | "range" | "score" | "lives" | "bombs" | "ending", Finding>;
  readonly gauges: Gauges;
  /** The moves that rightly ended a game. */
  readonly finishes: readonly Move[];
}

export function judgeRules(all: readonly Move[], legend: Legend, adapter: Adapter): Rulings {
  const moves = all.filter(({ hasPack }) => !hasPack);
  const going = midGame(moves);
  const score = findScore(going, adapter);
  const lives = findLives(going, adapter, score);
  const bombs = findBombs(going, adapter);
  const keptLife = (move: Move): boolean =>
    lives !== undefined && lives.has(move) === lives.had(move);
  const scoring = judgeScore(score, going, keptLife);
  const findings = {
    blast: judgeBlast(moves),
    range: judgeRange(all, legend),
    score: scoring,
    lives: judgeLives(lives, going, score, scoring.verdict === "fail"),
    bombs: judgeBombs(bombs, going, (move) => falls(move, score)),
  };
  const failed = Object.entries(findings).filter(([, { verdict }]) => verdict === "fail");
  const gauges = { score, lives, bombs, wrong: new Set(failed.map(([id]) => id)) };
  return {
    findings: { ...findings, ending: judgeEnding(moves, gauges) },
    gauges,
    finishes: finishesOf(moves, gauges),
  };
}
