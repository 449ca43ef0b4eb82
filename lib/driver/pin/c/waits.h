// Waits with a time limit. They take real time, and one that runs out moves the clock.
// Where timers are held, timers.h replaces most of them.

// An earlier deadline was read from the real steady clock, which counts from the last boot.
static int is_pinned(const struct timespec *deadline) {
  return deadline && ns_of(deadline) >= START_OF_2020 && ns_of(deadline) < INT64_MAX;
}

static struct timespec real_deadline(int64_t wait) {
  struct timespec real;
  REAL(clock_gettime)(CLOCK_MONOTONIC, &real);
  return timespec_of(ns_of(&real) + (wait > 0 ? wait : 0));
}

static void ran_out(int64_t wait) {
  if (wait > 0 && !HAS_REAL_TIMERS) passed += wait;
}

int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *mutex, clockid_t clock,
                           const struct timespec *deadline) {
  if (!is_pinned(deadline)) return REAL(pthread_cond_clockwait)(condition, mutex, clock, deadline);
  int64_t wait = ns_of(deadline) - now();
  struct timespec real = real_deadline(is_in_java_sleep && skips(wait) ? 0 : wait);
  int error = REAL(pthread_cond_clockwait)(condition, mutex, CLOCK_MONOTONIC, &real);
  if (error == ETIMEDOUT) ran_out(wait);
  return error;
}

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                           const struct timespec *deadline) {
  return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, deadline);
}

#if !HOLDS_TIMERS
int sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *deadline) {
  if (!is_pinned(deadline)) return REAL(sem_clockwait)(semaphore, clock, deadline);
  int64_t wait = ns_of(deadline) - now();
  struct timespec real = real_deadline(wait);
  int result = REAL(sem_clockwait)(semaphore, CLOCK_MONOTONIC, &real);
  if (result < 0 && errno == ETIMEDOUT) ran_out(wait);
  return result;
}
#endif

int sem_timedwait(sem_t *semaphore, const struct timespec *deadline) {
  return sem_clockwait(semaphore, CLOCK_REALTIME, deadline);
}

#if !HOLDS_TIMERS
int select(int count, fd_set *in, fd_set *out, fd_set *errors, struct timeval *limit) {
  struct timespec wait = {limit ? limit->tv_sec : 0, limit ? limit->tv_usec * 1000 : 0};
  if (count == 0 && limit) return nanosleep(&wait, NULL);
  int ready = REAL(select)(count, in, out, errors, limit);
  if (ready == 0) ran_out(ns_of(&wait));
  return ready;
}

int poll(struct pollfd *fds, nfds_t count, int ms) {
  int ready = REAL(poll)(fds, count, ms);
  if (ready == 0) ran_out(ms * 1000000LL);
  return ready;
}

int epoll_wait(int fd, struct epoll_event *events, int most, int ms) {
  int ready = REAL(epoll_wait)(fd, events, most, ms);
  if (ready == 0) ran_out(ms * 1000000LL);
  return ready;
}

static long futex_wait(long word, long operation, long value, struct timespec *deadline,
                       long bits) {
  int64_t wait = ns_of(deadline) - now();
  struct timespec real = real_deadline(wait);
  operation &= ~FUTEX_CLOCK_REALTIME;
  long result = REAL(syscall)(SYS_futex, word, operation, value, &real, NULL, bits);
  if (result < 0 && errno == ETIMEDOUT) ran_out(wait);
  return result;
}
#endif
