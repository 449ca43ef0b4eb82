// Finds the tools of every language on this machine.

import { findTool } from "../../driver/sandbox/tools.ts";
import { LANGUAGES } from "../languages/all.ts";
import { MAKE, type Toolchain, type ToolNeed } from "./tools.ts";

export type { Toolchain };

/** Looks up the usual tools, and those among `words`, which are the marker's own commands. */
export function findToolchain(words: readonly string[]): Toolchain {
  const needs: ToolNeed[] = [
    ...words.map((name) => ({ name })),
    MAKE,
    ...LANGUAGES.flatMap(({ tools }) => tools),
  ];
  const byName = new Map(needs.map((need) => [need.name, need]));
  return Object.fromEntries(
    byName.values().flatMap(({ name, flags }) => {
      const tool = findTool(name);
      return tool ? [[name, { ...tool, flags: flags?.(tool.path) }]] : [];
    }),
  );
}
