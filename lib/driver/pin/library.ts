// The library that is preloaded into a program to pin its clock and its random bytes.

import { compiledOnce } from "../compile_c.ts";
import { ALARMS_C } from "./c/alarms.ts";
import { CHANCE_C } from "./c/chance.ts";
import { CLOCK_C } from "./c/clock.ts";
import { PIN_C } from "./c/pin.ts";
import { SLEEPS_C } from "./c/sleeps.ts";
import { TIMERS_C } from "./c/timers.ts";
import { WAITS_C } from "./c/waits.ts";

/** The C is kept in modules because JSR refuses imports of text. */
const SOURCE = [PIN_C, CLOCK_C, SLEEPS_C, WAITS_C, TIMERS_C, ALARMS_C, CHANCE_C].join("\n");

export interface LibraryOptions {
  readonly holdsTimers: boolean;
  /** What the C library has buffered for a pipe is written out when the program crashes. */
  readonly flushesOnCrash?: boolean;
}

export function pinLibrary({ holdsTimers }: LibraryOptions): string {
  const source = `#define FORMAT ${holdsTimers ? 3 : 2}\n${SOURCE}`;
  return compiledOnce("pin", source, ["-shared", "-fPIC", "-ldl", "-pthread"]);
}
