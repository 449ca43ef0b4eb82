// The one list of games. The `reprise` command, its help, recording and replay all follow from it.

import type { Games } from "../lib/core/program.ts";

/** `deno pack` needs the types of `playGame` written out, so this cannot be taken from `GAMES`. */
export type GameName = "rpsls" | "bomber" | "daily";

export const GAMES: Games<GameName> = {
  rpsls: async () => (await import("./rpsls.ts")).rpsls,
  bomber: async () => (await import("./bomber.ts")).bomber,
  daily: async () => (await import("./bomber/daily/program.ts")).program,
};
