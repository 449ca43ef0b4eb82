// A wait with a time limit is held: it runs out only when the driver moves the clock past it. Its
// real limit is decades long, and tells the driver, through /proc, when it is due.

#if HOLDS_TIMERS
// Programs and debuggers ignore this signal. The driver sends it to have the clock looked at.
#define WAKE_UP SIGURG
#define HELD_LIMIT START_OF_2020
#define LONGEST_HELD (86400 * SECOND)
// The kernel passes over this descriptor. To the driver it stands for the input.
#define POLLED_INPUT -1000

static int has_local_server;
PER_THREAD volatile sig_atomic_t was_woken;
PER_THREAD int has_polled_input;

struct timer {
  int64_t due, left;
  int is_held;
  struct timespec limit;
  sigset_t usual_mask, mask;
};

static void note_wake_up(UNUSED int signal) { was_woken = 1; }

// Most waits of Java and qemu keep real time, and the others must not overtake them.
static int holds_timers(void) {
  return state()->holds_timers && !is_jvm &&
         strncmp(program_invocation_short_name, "qemu-", 5) != 0;
}

// Nor may a timer overtake a long alarm, or a server.
static int may_hold(int64_t ns) {
  struct itimerval alarm;
  return holds_timers() && ns > 0 && ns < LONGEST_HELD && !has_local_server &&
         getitimer(ITIMER_REAL, &alarm) == 0 && !timerisset(&alarm.it_value);
}

static void start_timer(struct timer *timer, int64_t ns, const sigset_t *mask) {
  *timer = (struct timer){.left = ns > 0 ? ns : 0, .is_held = may_hold(ns)};
  fine_readings_left = FINE_READINGS;
  if (mask) timer->mask = *mask;
  if (!timer->is_held) return;
  timer->due = state()->clock + ns;
  sigaction(WAKE_UP, &(struct sigaction){.sa_handler = note_wake_up, .sa_flags = SA_RESTART}, NULL);
  sigdelset(&timer->mask, WAKE_UP);
  sigset_t wake_up;
  sigemptyset(&wake_up);
  sigaddset(&wake_up, WAKE_UP);
  pthread_sigmask(SIG_UNBLOCK, &wake_up, &timer->usual_mask);
}

static int is_still_held(const struct timer *timer) {
  return timer->is_held && state()->holds_timers;
}

static struct timespec *limit_of(struct timer *timer) {
  was_woken = 0;
  timer->limit =
      timespec_of(timer->left && is_still_held(timer) ? HELD_LIMIT + timer->due : timer->left);
  return &timer->limit;
}

static struct timespec *deadline_of(struct timer *timer) {
  if (ns_of(limit_of(timer)) < HELD_LIMIT && timer->left) timer->limit = real_deadline(timer->left);
  return &timer->limit;
}

// Whether the call must be made again, because only the driver has interrupted it.
static int goes_on(struct timer *timer, long result, int has_run_out) {
  if (has_run_out) ran_out(timer->left), timer->left = 0;
  if (!timer->is_held) return 0;
  if (!has_run_out) timer->left = timer->due > state()->clock ? timer->due - state()->clock : 0;
  if (result < 0 && errno == EINTR && was_woken) return 1;
  if (sigismember(&timer->usual_mask, WAKE_UP))
    pthread_sigmask(SIG_SETMASK, &timer->usual_mask, NULL);
  return 0;
}

// A wait for a deadline that has come still sleeps briefly, and the driver would take that for
// rest.
static int goes_on_to_deadline(struct timer *timer, long result) {
  if (!goes_on(timer, result, result < 0 && errno == ETIMEDOUT)) return 0;
  if (timer->left) return 1;
  errno = ETIMEDOUT;
  return goes_on(timer, result, 1);
}

static int is_valid(const struct timespec *time) {
  return time && time->tv_sec >= 0 && time->tv_nsec >= 0 && time->tv_nsec < SECOND;
}

static int timed_poll(struct pollfd *fds, nfds_t count, struct timer *timer, int has_mask) {
  int ready;
  do ready = REAL(ppoll)(fds, count, limit_of(timer), has_mask ? &timer->mask : NULL);
  while (goes_on(timer, ready, ready == 0));
  return ready;
}

int ppoll(struct pollfd *fds, nfds_t count, const struct timespec *limit, const sigset_t *mask) {
  if (!is_valid(limit)) return REAL(ppoll)(fds, count, limit, mask);
  struct timer timer;
  start_timer(&timer, ns_of(limit), mask);
  int ready = timed_poll(fds, count, &timer, mask != NULL);
  for (nfds_t n = 0; ready == 0 && n < count; n++) has_polled_input |= fds[n].fd == 0;
  return ready;
}

int poll(struct pollfd *fds, nfds_t count, int ms) {
  struct timespec limit = timespec_of(ms * 1000000LL);
  return ms < 0 ? REAL(poll)(fds, count, ms) : ppoll(fds, count, &limit, NULL);
}

int __poll_chk(struct pollfd *fds, nfds_t count, int ms, UNUSED size_t room) {
  return poll(fds, count, ms);
}

int __ppoll_chk(struct pollfd *fds, nfds_t count, const struct timespec *limit,
                const sigset_t *mask, UNUSED size_t room) {
  return ppoll(fds, count, limit, mask);
}

static int timed_select(int count, fd_set *in, fd_set *out, fd_set *errors, struct timespec *limit,
                        const sigset_t *mask) {
  int ready, has_input = count > 0 && in && FD_ISSET(0, in);
  struct timer timer;
  start_timer(&timer, ns_of(limit), mask);
  do ready = REAL(pselect)(count, in, out, errors, limit_of(&timer), mask ? &timer.mask : NULL);
  while (goes_on(&timer, ready, ready == 0));
  has_polled_input |= has_input && ready == 0;
  if (timer.is_held || ready == 0) *limit = timespec_of(timer.left);
  return ready;
}

int pselect(int count, fd_set *in, fd_set *out, fd_set *errors, const struct timespec *limit,
            const sigset_t *mask) {
  if (!is_valid(limit)) return REAL(pselect)(count, in, out, errors, limit, mask);
  struct timespec left = *limit;
  return timed_select(count, in, out, errors, &left, mask);
}

int select(int count, fd_set *in, fd_set *out, fd_set *errors, struct timeval *limit) {
  if (!limit || limit->tv_sec < 0 || limit->tv_usec < 0)
    return REAL(select)(count, in, out, errors, limit);
  struct timespec left = {limit->tv_sec + limit->tv_usec / 1000000,
                          limit->tv_usec % 1000000 * 1000};
  if (count == 0) return nanosleep(&left, NULL);
  int ready = timed_select(count, in, out, errors, &left, NULL);
  *limit = (struct timeval){left.tv_sec, left.tv_nsec / 1000};
  return ready;
}

// An epoll's own limit has no room for decades, so it is waited for as any other descriptor is.
int epoll_pwait(int fd, struct epoll_event *events, int most, int ms, const sigset_t *mask) {
  if (ms <= 0) return REAL(epoll_pwait)(fd, events, most, ms, mask);
  struct timespec limit = timespec_of(ms * 1000000LL);
  int ready = ppoll(&(struct pollfd){fd, POLLIN, 0}, 1, &limit, mask);
  return ready > 0 ? REAL(epoll_pwait)(fd, events, most, 0, mask) : ready;
}

int epoll_wait(int fd, struct epoll_event *events, int most, int ms) {
  return epoll_pwait(fd, events, most, ms, NULL);
}

int sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *deadline) {
  if (!is_pinned(deadline)) return REAL(sem_clockwait)(semaphore, clock, deadline);
  int result;
  struct timer timer;
  start_timer(&timer, ns_of(deadline) - now(), NULL);
  do result = REAL(sem_clockwait)(semaphore, CLOCK_MONOTONIC, deadline_of(&timer));
  while (goes_on_to_deadline(&timer, result));
  return result;
}

static long futex_wait(long word, long operation, long value, struct timespec *deadline,
                       long bits) {
  long result;
  struct timer timer;
  start_timer(&timer, ns_of(deadline) - now(), NULL);
  operation &= ~FUTEX_CLOCK_REALTIME;
  do result = REAL(syscall)(SYS_futex, word, operation, value, deadline_of(&timer), NULL, bits);
  while (goes_on_to_deadline(&timer, result));
  return result;
}

int connect(int fd, __CONST_SOCKADDR_ARG address, socklen_t length) {
  int result = REAL(connect)(fd, address, length);
  has_local_server |= result == 0 && address.__sockaddr__->sa_family == AF_UNIX;
  return result;
}

// A program that looks for a key between its sleeps is listening while it sleeps.

int tcsetattr(int fd, int when, const struct termios *settings) {
  has_polled_input = 1;
  fine_readings_left = FINE_READINGS;
  return REAL(tcsetattr)(fd, when, settings);
}

int ioctl(int fd, unsigned long request, ...) {
  va_list list;
  va_start(list, request);
  void *argument = va_arg(list, void *);
  va_end(list);
  has_polled_input |= fd == 0 && request == FIONREAD;
  return REAL(ioctl)(fd, request, argument);
}

static int polls_input(void) {
  struct termios keys;
  int saved = errno, flags = fcntl(0, F_GETFL);
  int polls = has_polled_input || (flags > 0 && flags & O_NONBLOCK && !is_v8) ||
              (tcgetattr(0, &keys) == 0 && !(keys.c_lflag & ICANON) && keys.c_cc[VMIN] == 0);
  errno = saved;
  has_polled_input = 0;
  return polls;
}

// Gives the sleep's error or 0, or else -1 if the sleep is not one to hold.
static int held_sleep(int64_t ns, struct timespec *left) {
  int polls = polls_input();
  if ((!polls && is_alone()) || !may_hold(ns)) return -1;
  struct timer timer;
  start_timer(&timer, ns, NULL);
  if (timed_poll(&(struct pollfd){POLLED_INPUT, POLLIN, 0}, polls, &timer, 0) == 0) return 0;
  if (left) *left = timespec_of(timer.left);
  return EINTR;
}

// The driver finds timers among the program's descendants, so orphans must stay among them.
__attribute__((constructor)) static void adopt_orphans(void) {
  if (getsid(0) == REAL(getpid)()) prctl(PR_SET_CHILD_SUBREAPER, 1);
}
#endif
