// The clock. Each thread has its own, so that no race between threads can move it.

#define START_OF_2020 (1577836800 * SECOND)
#define NS_PER_INPUT SECOND
#define NS_PER_READING 1001003
// Where the clock stands still between inputs, this many readings are a loop that waits for it.
#define MOST_STILL_READINGS 1000000

PER_THREAD int64_t passed, readings, skipped;
PER_THREAD uint32_t inputs_seen;
#if HOLDS_TIMERS
// A program that runs its own terminal or timers, such as vim, counts on two readings in a row
// being within a millisecond. Only a long run of them is a loop that waits for the clock.
#define NS_PER_FINE_READING 1003
#define FINE_READINGS 100000
PER_THREAD int64_t worked, fine_readings_left;
#endif

static int64_t ns_of(const struct timespec *time) {
  return time->tv_sec >= INT64_MAX / SECOND ? INT64_MAX : time->tv_sec * SECOND + time->tv_nsec;
}

static struct timespec timespec_of(int64_t ns) {
  return (struct timespec){ns / SECOND, ns % SECOND};
}

static int64_t elapsed(void) {
  if (inputs_seen != state()->inputs) readings = skipped = 0;
  inputs_seen = state()->inputs;
#if HOLDS_TIMERS
  return state()->clock + passed;
#else
  return inputs_seen * NS_PER_INPUT + passed;
#endif
}

// Pins start at scattered moments of 2020 to 2027, since near seeds give some generators near
// draws.
static int64_t now(void) {
  return START_OF_2020 + mix(state()->pin + 1ULL) % (250000000 * SECOND) + elapsed();
}

static int64_t read_clock(void) {
  int64_t time = now();
#if HOLDS_TIMERS
  if (fine_readings_left > 0 && !is_jvm && !is_v8) {
    fine_readings_left--;
    passed += NS_PER_FINE_READING;
    return time;
  }
#endif
  // A virtual machine reads the clock for its own ends, and not equally often in every run.
  if (!(is_jvm || is_v8) || ++readings > MOST_STILL_READINGS) passed += NS_PER_READING;
  return time;
}

static int64_t processor_time(void) {
#if HOLDS_TIMERS
  // It gains only its own readings. It starts under 0.1 s, and near pins never start alike.
  int64_t before = passed;
  read_clock();
  worked += passed - before;
  return state()->pin * 7919LL % 99991 * 1000 + worked;
#else
  read_clock();
  return mix(state()->pin + 1ULL) % SECOND + elapsed();
#endif
}

int clock_gettime(clockid_t clock, struct timespec *time) {
  state();
  int is_calendar = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
  if (clock < 0 || (HAS_REAL_TIMERS && !is_calendar)) return REAL(clock_gettime)(clock, time);
  int is_processor = clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID;
  *time = timespec_of(is_processor ? processor_time() : read_clock());
  return 0;
}

int timespec_get(struct timespec *time, int base) {
  *time = timespec_of(read_clock());
  return base;
}

int pinned_gettimeofday(struct timeval *time, void *zone) __asm__("gettimeofday");
int pinned_gettimeofday(struct timeval *time, void *zone) {
  int64_t ns = read_clock();
  if (time) *time = (struct timeval){ns / SECOND, ns % SECOND / 1000};
  if (zone) memset(zone, 0, sizeof(struct timezone));
  return 0;
}

time_t time(time_t *result) {
  time_t seconds = read_clock() / SECOND;
  return result ? *result = seconds : seconds;
}

clock_t clock(void) { return processor_time() / (SECOND / CLOCKS_PER_SEC); }
