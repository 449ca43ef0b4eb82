// What the two ways of confining a program have in common: bubblewrap.ts and other_user.ts.

import { compiledOnce } from "../compile_c.ts";
import { LIMITS } from "./limits.ts";
import source from "./supervisor.c" with { type: "text" };
import type { Tool } from "./tools.ts";

/** What a confined program may see, besides the system's own files. */
export interface View {
  readonly readable?: readonly string[];
  readonly tools?: readonly Tool[];
  /** Files and folders to keep out of sight, even if they lie among those that are shown. */
  readonly hidden?: readonly string[];
  /** The tools behind words of a command that are not shown, such as a version manager's script. */
  readonly realPaths?: Readonly<Record<string, string>>;
}

export interface CellPlan {
  readonly view: View;
  /** The one folder that its programs may write to. */
  readonly home: string;
  /** A folder of the cell's own, which is removed with it. */
  readonly spare: string;
  /** The files of a pin, which its programs must be able to read. */
  readonly pin?: { readonly library: string; readonly state: string };
}

export interface Enclosure {
  /** It starts the supervisor. */
  readonly command: readonly string[];
  /** These replace the variables that a program is given. */
  readonly env: Readonly<Record<string, string>>;
  /** Where its programs find the pin's library, if that is not its usual place. */
  readonly library?: string;
  /** Whom its programs run as, if that is not the user who runs us. */
  readonly user?: number;
  /** Is called once nothing runs in it any more. */
  cleanUp?(): void;
}

export type Enclose = (plan: CellPlan) => Enclosure;

export function supervisorProgram(): string {
  return compiledOnce({ "supervisor.c": source }, [
    `-DMOST_THREADS=${LIMITS.threads}`,
    `-DMOST_STACK_MB=${LIMITS.stackMb}`,
    `-DMOST_FILE_MB=${LIMITS.fileMb}`,
    `-DMOST_CPU_SECONDS=${LIMITS.cpuSeconds}`,
  ]);
}
