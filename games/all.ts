// The one list of games. The `reprise` command, its help, recording and replay all follow from it.

import type { Games, LoadingGame } from "../lib/core/program.ts";

export const GAMES = {
  rpsls: (): LoadingGame => import("./rpsls/program.ts"),
  bomber: (): LoadingGame => import("./bomber/program.ts"),
  daily: (): LoadingGame => import("./bomber/daily/program.ts"),
} as const satisfies Games;

export type GameName = keyof typeof GAMES;
