// What replaying a transcript came to, as data. The modules in explain/ put it into words.

import type { Stop } from "../driver/stop.ts";
import type { Difference } from "./compare/compare.ts";
import type { HeaderWarning } from "./transcript/settings.ts";
import type { Transcript } from "./transcript/transcript.ts";

const TAIL_BYTES = 4096;

export interface Run {
  readonly stdout: Uint8Array;
  /** For each line read, how many bytes had been printed by then. Format 1 with --exec has none. */
  readonly readAt?: readonly number[];
  /** How many bytes come before the compared files. Format 1 has none. */
  readonly filesAt?: number;
  readonly fault?: Fault;
  /** What the driver could not do for the program, in sentences. Finding that out reads files. */
  readonly limits?: () => readonly string[];
}

/** A golden that may be missing. It is read only if the run itself went well. */
export interface Golden {
  readonly name: string;
  read(): Uint8Array | undefined;
}

/** Feeds a transcript to a program. It throws a `UserError` if the program cannot be started. */
export type Runner = (transcript: Transcript) => Promise<Run>;

/** Why a program's output cannot be trusted. */
export type FaultCause =
  | Stop & { readonly hasAllInput?: boolean }
  | { readonly kind: "no file"; readonly path: string }
  /** The text of a `# wait:` never came. */
  | {
    readonly kind: "not shown";
    readonly text: string;
    readonly line?: number;
    readonly stop: Stop;
    readonly screen?: string;
  }
  | { readonly kind: "thrown"; readonly error: unknown };

export type Fault = FaultCause & {
  /** The end of what it printed, and of its stderr where that is apart. */
  readonly printed: string;
  readonly stderr: string;
  /** The ending that a transcript of format 2 expects instead. */
  readonly expected?: number | string;
};

/** The end of some output, enough to show what went wrong. */
export function tailOf(output: Uint8Array): string {
  return new TextDecoder().decode(output.subarray(-TAIL_BYTES));
}

/** An input of a transcript, and its line's number in the file. */
export interface NumberedInput {
  readonly number: number;
  readonly text: string;
}

/** The last input that was read before a failure, or "start" if none was. */
export type LastInput = NumberedInput | "start";

export type Warning =
  | HeaderWarning
  /** The first input that was never read. */
  | NumberedInput & { readonly kind: "leftover"; readonly reader: "game" | "program" }
  | { readonly kind: "limit"; readonly text: string }
  | { readonly kind: "wildcard printed" }
  | { readonly kind: "only wildcards" }
  | { readonly kind: "wildcards lost"; readonly lines: readonly number[] };

export type ReplayFailure =
  | { readonly kind: "fault"; readonly fault: Fault; readonly after?: LastInput }
  | { readonly kind: "no golden"; readonly golden: string; readonly output: Uint8Array }
  | {
    readonly kind: "difference";
    readonly golden: string;
    readonly difference: Difference;
    readonly hasScreens?: boolean;
    /** The compared file that differs, if all that was printed is the same. */
    readonly file?: string;
    /** It is absent where it cannot be told. */
    readonly after?: LastInput;
  };
