// The programs that builds and runs need of this machine.

import type { Tool } from "../../driver/sandbox/tools.ts";
import { MachineFault } from "../../driver/machine_fault.ts";

export interface ToolNeed {
  readonly name: string;
  /** Debian's package for it, if that has another name. */
  readonly package?: string;
  /** Works out, once for a run, the flags that this installation of it should be given. */
  readonly flags?: (path: string) => string;
}

/** The tools that were found, by name. */
export type Toolchain = Readonly<Record<string, Tool & { readonly flags?: string }>>;

export const MAKE: ToolNeed = { name: "make" };

export class MissingTool extends MachineFault {
  constructor(need: ToolNeed) {
    super(
      `${need.name} is not installed where the checks run (Debian: ${need.package ?? need.name})`,
    );
  }
}
