// Sleeps move the clock, and take no real time where that is safe.

extern char __libc_single_threaded __attribute__((weak));

// Skipping a sleep changes nothing, unless something else is meant to happen during it.
static int is_alone(void) {
  siginfo_t child;
  struct itimerval alarm;
  int saved = errno, has_children = waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) == 0;
  errno = saved;
  getitimer(ITIMER_REAL, &alarm);
  return &__libc_single_threaded && __libc_single_threaded && !has_children && !has_forked &&
         !timerisset(&alarm.it_value) && strcmp(program_invocation_short_name, "sleep") != 0;
}

// A hang must still take its time, whether it is one long sleep or short ones without end.
#define MOST_SKIPPED_PER_INPUT (300 * SECOND)
static int skips(int64_t ns) {
  if (ns >= state()->skippable_ms * 1000000LL || skipped >= MOST_SKIPPED_PER_INPUT) return 0;
  skipped += ns;
  return 1;
}

// Java sleeps by waiting on a condition. It is alone until it starts a thread of its own.
#define JAVAS_OWN_THREADS 3
static int java_threads;
PER_THREAD int is_in_java_sleep;

void JVM_StartThread(void *env, void *thread) {
  __sync_fetch_and_add(&java_threads, 1);
  REAL(JVM_StartThread)(env, thread);
}

#define JAVA_SLEEP(name) \
  void name(void *env, void *type, int64_t length) { \
    is_in_java_sleep = java_threads <= JAVAS_OWN_THREADS; \
    REAL(name)(env, type, length); \
    is_in_java_sleep = 0; \
  }
JAVA_SLEEP(JVM_Sleep)
JAVA_SLEEP(JVM_SleepNanos)

#if HOLDS_TIMERS
static int held_sleep(int64_t ns, struct timespec *left);
#endif

int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time,
                    struct timespec *left) {
  int64_t from = now(), ns = ns_of(time) - (flags & TIMER_ABSTIME ? from : 0);
  // JavaScript has no such sleep. It is the runtime's own, as when Deno waits for a lock on its
  // cache.
  if (is_v8 || time->tv_sec < 0 || time->tv_nsec < 0 || time->tv_nsec >= SECOND) {
    return REAL(clock_nanosleep)(clock, flags, time, left);
  }
  if (ns <= 0) return 0;
#if HOLDS_TIMERS
  int held = held_sleep(ns, left);
  if (held >= 0) return held;
#endif
  if (!is_alone() || !skips(ns)) {
    struct timespec length = timespec_of(ns);
    int error = REAL(clock_nanosleep)(CLOCK_MONOTONIC, 0, &length, left);
    if (error) return error;
  }
  passed += ns;
  return 0;
}

int nanosleep(const struct timespec *time, struct timespec *left) {
  int error = clock_nanosleep(CLOCK_MONOTONIC, 0, time, left);
  return error ? errno = error, -1 : 0;
}

int usleep(useconds_t microseconds) {
  struct timespec time = timespec_of(microseconds * 1000LL);
  return nanosleep(&time, NULL);
}

unsigned sleep(unsigned seconds) {
  struct timespec time = {seconds, 0};
  return nanosleep(&time, &time) ? time.tv_sec : 0;
}
