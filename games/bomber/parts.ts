// The parts of Bomber that a plain game can start without.

import { loadLate } from "../../lib/core/late.ts";

function load<Module>(path: string): Promise<Module> {
  return loadLate(import.meta, path);
}

export const PARTS = {
  solver: (): Promise<typeof import("./solver/advice.ts")> => load("./solver/advice"),
  puzzle: (): Promise<typeof import("./puzzle/in_lines.ts")> => load("./puzzle/in_lines"),
  screen: (): Promise<typeof import("./screen/sitting.ts")> => load("./screen/sitting"),
  results: (): Promise<typeof import("./lines/results.ts")> => load("./lines/results"),
} as const;
