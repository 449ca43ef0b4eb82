// The one list of games. The `reprise` command, its help, recording and replay all follow from it.

import type { Games } from "../lib/core/program.ts";

/** JSR needs the types of `playGame` written out, so this cannot be taken from `GAMES`. */
export type GameName = "rpsls" | "bomber" | "daily";

export const GAMES: Games<GameName> = {
  rpsls: () => import("./rpsls/program.ts"),
  bomber: () => import("./bomber/program.ts"),
  daily: () => import("./bomber/daily/program.ts"),
};
