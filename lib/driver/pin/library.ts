// The library that is preloaded into a program to pin its clock and its random bytes.

import { UserError } from "../../core/errors.ts";
import { compiledOnce } from "../compile_c.ts";
import alarms from "./c/alarms.h" with { type: "text" };
import chance from "./c/chance.h" with { type: "text" };
import clock from "./c/clock.h" with { type: "text" };
import crash from "./c/crash.h" with { type: "text" };
import fileTimes from "./c/file_times.h" with { type: "text" };
import pin from "./c/pin.c" with { type: "text" };
import sleeps from "./c/sleeps.h" with { type: "text" };
import state from "./c/state.h" with { type: "text" };
import timers from "./c/timers.h" with { type: "text" };
import waits from "./c/waits.h" with { type: "text" };

const SOURCES = {
  "pin.c": pin,
  "alarms.h": alarms,
  "chance.h": chance,
  "clock.h": clock,
  "crash.h": crash,
  "file_times.h": fileTimes,
  "sleeps.h": sleeps,
  "state.h": state,
  "timers.h": timers,
  "waits.h": waits,
};

export interface LibraryOptions {
  readonly holdsTimers: boolean;
  /** What the C library has buffered for a pipe is written out when the program crashes. */
  readonly flushesOnCrash?: boolean;
  readonly pinsFileTimes?: boolean;
}

export function pinLibrary(
  { holdsTimers, flushesOnCrash = false, pinsFileTimes = false }: LibraryOptions,
): string {
  if (Deno.build.os !== "linux") throw new UserError("a pin works only on Linux");
  return compiledOnce(SOURCES, [
    `-DHOLDS_TIMERS=${Number(holdsTimers)}`,
    `-DFLUSHES_ON_CRASH=${Number(flushesOnCrash)}`,
    `-DPINS_FILE_TIMES=${Number(pinsFileTimes)}`,
    ...["-shared", "-fPIC", "-ldl", "-pthread"],
  ]);
}
