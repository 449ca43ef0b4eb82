// The one list of games. The `reprise` command, its help, recording and replay all follow from it.

import type { GameProgram, Games } from "../lib/core/program.ts";

/** `deno pack` needs the types of `playGame` written out, so this cannot be taken from `GAMES`. */
export type GameName = "rpsls" | "bomber" | "daily";

/** Even a module that is loaded takes longer to import again than a short game takes to replay. */
function once(load: () => Promise<GameProgram>): () => Promise<GameProgram> {
  let game: Promise<GameProgram> | undefined;
  return () => game ??= load();
}

export const GAMES: Games<GameName> = {
  rpsls: once(async () => (await import("./rpsls.ts")).rpsls),
  bomber: once(async () => (await import("./bomber.ts")).bomber),
  daily: once(async () => (await import("./bomber/daily/program.ts")).program),
};
