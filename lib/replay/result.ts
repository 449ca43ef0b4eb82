// What replaying a transcript came to, as data. The modules in explain/ put it into words.

import type { Stop } from "../process/stop.ts";
import type { Difference } from "./compare/compare.ts";
import type { Doubt } from "./transcript/doubts.ts";

/** Why a program's output cannot be trusted. */
export type FaultCause =
  | Stop & { readonly hasAllInput?: boolean }
  | { readonly kind: "no file"; readonly path: string }
  | { readonly kind: "thrown"; readonly error: unknown };

export type Fault = FaultCause & {
  /** The end of what it printed, and of its stderr where that is apart. */
  readonly printed: string;
  readonly stderr: string;
  /** The ending that a transcript of format 2 expects instead. */
  readonly expected?: number | string;
};

/** An input of a transcript, and its line's number in the file. */
export interface Typed {
  readonly number: number;
  readonly text: string;
}

/** The last input before something happened. */
export type Moment = Typed | "start";

export type Warning =
  | Doubt
  /** The first input that was never read. */
  | Typed & { readonly kind: "leftover"; readonly reader: "game" | "program" }
  | { readonly kind: "wildcard printed" }
  | { readonly kind: "wildcards lost"; readonly lines: readonly number[] };

export type Failure =
  | { readonly kind: "fault"; readonly fault: Fault; readonly after?: Moment }
  | { readonly kind: "no golden"; readonly golden: string; readonly output: Uint8Array }
  | {
    readonly kind: "difference";
    readonly golden: string;
    readonly difference: Difference;
    /** It is absent where it cannot be told. */
    readonly after?: Moment;
  };
