// A short alarm is a held timer too. A thread of ours waits, and sends SIGALRM.

#if HOLDS_TIMERS
// A longer one is more likely a watchdog than a tick, and keeps real time.
#define LONGEST_HELD_ALARM (4 * SECOND)

static volatile struct {
  int64_t due, interval;
  int changes;
  pid_t owner;
} held_alarm;

static int64_t ns_of_timeval(struct timeval time) {
  return time.tv_sec * SECOND + time.tv_usec * 1000LL;
}

static struct timeval timeval_of(int64_t ns) {
  return (struct timeval){ns / SECOND, ns % SECOND / 1000};
}

static void *send_alarms(UNUSED void *argument) {
  long changes = (long)&held_alarm.changes;
  while (1) {
    int seen = held_alarm.changes;
    struct timespec deadline = timespec_of(now() + held_alarm.due - state()->clock);
    if (!held_alarm.due)
      REAL(syscall)(SYS_futex, changes, FUTEX_WAIT_PRIVATE, seen, NULL);
    else if (futex_wait(changes, FUTEX_WAIT_BITSET_PRIVATE, seen, &deadline,
                        FUTEX_BITSET_MATCH_ANY) < 0 &&
             errno == ETIMEDOUT && seen == held_alarm.changes) {
      held_alarm.due = held_alarm.interval ? state()->clock + held_alarm.interval : 0;
      REAL(kill)(held_alarm.owner, SIGALRM);
    }
  }
  return NULL;
}

static int start_sending_alarms(void) {
  pthread_t thread;
  sigset_t all, usual;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &usual);
  held_alarm.due = 0;
  if (pthread_create(&thread, NULL, send_alarms, NULL) == 0) held_alarm.owner = REAL(getpid)();
  pthread_sigmask(SIG_SETMASK, &usual, NULL);
  return held_alarm.owner == REAL(getpid)();
}

int setitimer(__itimer_which_t which, const struct itimerval *next, struct itimerval *last) {
  if (which != ITIMER_REAL || !next) return REAL(setitimer)(which, next, last);
  int64_t ns = ns_of_timeval(next->it_value), interval = ns_of_timeval(next->it_interval);
  int has_thread = held_alarm.owner == REAL(getpid)();
  int is_held =
      holds_timers() && ns > 0 && ns < LONGEST_HELD_ALARM && (has_thread || start_sending_alarms());
  if (REAL(setitimer)(which, is_held ? &(struct itimerval){0} : next, last) < 0) return -1;
  if (last && has_thread && held_alarm.due > state()->clock) {
    *last = (struct itimerval){timeval_of(held_alarm.interval),
                               timeval_of(held_alarm.due - state()->clock)};
  }
  held_alarm.interval = interval;
  held_alarm.due = is_held ? state()->clock + ns : 0;
  held_alarm.changes++;
  REAL(syscall)(SYS_futex, &held_alarm.changes, FUTEX_WAKE_PRIVATE, 1);
  return 0;
}

static int64_t set_alarm(int64_t ns, int64_t interval) {
  struct itimerval last = {0};
  setitimer(ITIMER_REAL, &(struct itimerval){timeval_of(interval), timeval_of(ns)}, &last);
  return ns_of_timeval(last.it_value);
}

unsigned alarm(unsigned seconds) { return (set_alarm(seconds * SECOND, 0) + SECOND - 1) / SECOND; }

useconds_t ualarm(useconds_t first, useconds_t interval) {
  return set_alarm(first * 1000LL, interval * 1000LL) / 1000;
}
#endif
