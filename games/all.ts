// The one list of games. The `reprise` command, its help, recording and replay all follow from it.

import { loadLate } from "../lib/core/late.ts";
import type { Games } from "../lib/core/program.ts";

function load<Module>(folder: string): Promise<Module> {
  return loadLate(import.meta, `./${folder}/program`);
}

export const GAMES = {
  rpsls: (): Promise<typeof import("./rpsls/program.ts")> => load("rpsls"),
  bomber: (): Promise<typeof import("./bomber/program.ts")> => load("bomber"),
  daily: (): Promise<typeof import("./bomber/daily/program.ts")> => load("bomber/daily"),
} as const satisfies Games;

export type GameName = keyof typeof GAMES;
