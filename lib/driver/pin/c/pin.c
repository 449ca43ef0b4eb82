// Preloaded into a program, this gives it a clock and random bytes that depend only on a pin and on
// how many inputs have been typed. The driver keeps both in the file that REPRISE_PIN names.
//
// Stored transcripts must replay, and even the library's size moves a program's addresses. So it is
// one unit, whose parts keep their order, and each build of it keeps the pages that it has.

#define _GNU_SOURCE
#undef _FORTIFY_SOURCE

// library.ts defines these as 0 or 1.
#ifndef HOLDS_TIMERS
#define HOLDS_TIMERS 1
#endif
#ifndef FLUSHES_ON_CRASH
#define FLUSHES_ON_CRASH 1
#endif
#ifndef PINS_FILE_TIMES
#define PINS_FILE_TIMES 1
#endif

// clang-format off
#include "state.h"
#include "clock.h"
#include "sleeps.h"
#include "waits.h"
#include "timers.h"
#include "alarms.h"
#include "file_times.h"
#include "chance.h"
#include "crash.h"
// clang-format on
