// The parts of Bomber that only a flag brings in. A plain game starts without them.

import { loadLate } from "../../lib/core/late.ts";

function load<Module>(path: string): Promise<Module> {
  return loadLate(import.meta, path);
}

export const PARTS = {
  solver: (): Promise<typeof import("./solver/advice.ts")> => load("./solver/advice"),
  puzzle: (): Promise<typeof import("./puzzle/in_lines.ts")> => load("./puzzle/in_lines"),
  screen: (): Promise<typeof import("./screen/sitting.ts")> => load("./screen/sitting"),
  verify: (): Promise<typeof import("./lines/verify_report.ts")> => load("./lines/verify_report"),
} as const;
