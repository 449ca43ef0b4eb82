// What replaying a transcript came to, as data. The modules in report/ put it into words.

import type { Difference } from "./compare/compare.ts";

/** Why a program's output cannot be trusted. */
export type Stop =
  | { readonly kind: "status"; readonly status: number }
  | { readonly kind: "signal"; readonly signal: string }
  | { readonly kind: "timeout"; readonly seconds: number }
  | { readonly kind: "flood"; readonly megabytes: number }
  | { readonly kind: "thrown"; readonly error: unknown };

export type Fault = Stop & { readonly stderr: string };

/** A line that a transcript types, and its number in the file. */
export interface Input {
  readonly number: number;
  readonly text: string;
}

export type Failure =
  | { readonly kind: "fault"; readonly fault: Fault }
  | { readonly kind: "no golden"; readonly golden: string; readonly output: Uint8Array }
  | {
    readonly kind: "difference";
    readonly golden: string;
    readonly difference: Difference;
    /** The last input before the texts parted. It is absent where that cannot be told. */
    readonly after?: Input | "start";
  };

export type Outcome =
  | { readonly verdict: "passed" | "updated" }
  /** There is no failure to tell of if a review has already shown it. */
  | { readonly verdict: "failed"; readonly failure?: Failure }
  | { readonly verdict: "unusable"; readonly error: Error };

export type Verdict = Outcome["verdict"];

export type Result = Outcome & {
  readonly path: string;
  /** The first input that the program never read. */
  readonly leftover?: Input;
};
