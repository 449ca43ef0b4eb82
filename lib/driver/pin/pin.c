// Preloaded into a program, this gives it a clock and random bytes that depend only on a pin and on
// how many inputs have been typed. The driver keeps both in the file that REPRISE_PIN names.

#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <linux/futex.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// The C library's own version of a function that is replaced here.
#define REAL(name) \
  ({ \
    static __typeof__(name) *real; \
    if (!real) real = dlsym(RTLD_NEXT, #name); \
    real; \
  })
#define PER_THREAD static __thread __attribute__((tls_model("initial-exec")))

#define SECOND 1000000000LL
#define START_OF_2020 (1577836800 * SECOND)
#define NS_PER_INPUT SECOND
#define NS_PER_READING 1001003
// Where the clock stands still between inputs, this many readings are a loop that waits for it.
#define MOST_STILL_READINGS 1000000
// No real process has an id this high.
#define FIRST_UNUSED_PID (1 << 22)

struct shared {
  uint32_t pin, inputs, skippable_ms;
};

static const volatile struct shared *shared;
static int is_jvm, is_v8, seeds_rand, has_forked;
static pid_t first_pid;

static uint64_t mix(uint64_t x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

// Whether the program itself names a symbol or library that starts with these letters.
static int program_names(const char *start) {
  const struct link_map *program = _r_debug.r_map;
  const char *names = NULL;
  size_t size = 0;
  for (const ElfW(Dyn) *entry = program->l_ld; entry && entry->d_tag != DT_NULL; entry++) {
    if (entry->d_tag == DT_STRTAB) names = (const char *)entry->d_un.d_ptr;
    if (entry->d_tag == DT_STRSZ) size = entry->d_un.d_val;
  }
  for (size_t at = 0; at < size; at += strlen(names + at) + 1) {
    if (strncmp(names + at, start, strlen(start)) == 0) return 1;
  }
  return 0;
}

static void note_fork(void) { has_forked++; }

// Other libraries may ask the time before this one's turn to start has come.
static const volatile struct shared *state(void) {
  static const struct shared unset;
  if (shared) return shared;
  const char *path = getenv("REPRISE_PIN");
  int saved = errno, fd = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
  void *mapped = mmap(NULL, sizeof unset, PROT_READ, MAP_SHARED, fd, 0);
  if (fd >= 0) close(fd);
  errno = saved;
  if (mapped == MAP_FAILED) return &unset;
  is_jvm = program_names("libjli");
  is_v8 = program_names("napi_") || program_names("libnode");
  seeds_rand = program_names("srand") && !program_names("libglib") && !is_v8;
  return shared = mapped;
}

__attribute__((constructor)) static void start(void) {
  state();
  first_pid = REAL(getpid)();
  pthread_atfork(NULL, NULL, note_fork);
}

// ---- The clock. Each thread has its own, so that no race between threads can move it.

PER_THREAD int64_t passed, readings, skipped;
PER_THREAD uint32_t inputs_seen;

static int64_t ns_of(const struct timespec *time) {
  return time->tv_sec >= INT64_MAX / SECOND ? INT64_MAX : time->tv_sec * SECOND + time->tv_nsec;
}

static struct timespec timespec_of(int64_t ns) { return (struct timespec){ns / SECOND, ns % SECOND}; }

static int64_t elapsed(void) {
  if (inputs_seen != state()->inputs) readings = skipped = 0;
  inputs_seen = state()->inputs;
  return inputs_seen * NS_PER_INPUT + passed;
}

// Pins start at scattered moments of 2020 to 2027, since near seeds give some generators near draws.
static int64_t now(void) {
  return START_OF_2020 + mix(state()->pin + 1ULL) % (250000000 * SECOND) + elapsed();
}

static int64_t read_clock(void) {
  int64_t time = now();
  // A virtual machine reads the clock for its own ends, and not equally often in every run.
  if (!(is_jvm || is_v8) || ++readings > MOST_STILL_READINGS) passed += NS_PER_READING;
  return time;
}

static int64_t processor_time(void) {
  read_clock();
  return mix(state()->pin + 1ULL) % SECOND + elapsed();
}

int clock_gettime(clockid_t clock, struct timespec *time) {
  state();
  int is_calendar = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
  // The timers of Node and Deno run on the steady clock, in the kernel, so they need the real one.
  if (clock < 0 || (is_v8 && !is_calendar)) return REAL(clock_gettime)(clock, time);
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

// ---- Sleeping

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

// Only so much is skipped between two inputs, so that a program that hangs still takes its time.
static int skips(int64_t ns) {
  if (ns >= state()->skippable_ms * 1000000LL - skipped) return 0;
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

int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time, struct timespec *left) {
  int64_t from = now(), ns = ns_of(time) - (flags & TIMER_ABSTIME ? from : 0);
  if (is_v8 || time->tv_sec < 0 || time->tv_nsec < 0 || time->tv_nsec >= SECOND) {
    return REAL(clock_nanosleep)(clock, flags, time, left);
  }
  if (ns <= 0) return 0;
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

// ---- Waits with a time limit. They take real time, and one that runs out moves the clock.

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
  if (wait > 0 && !is_v8) passed += wait;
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

int sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *deadline) {
  if (!is_pinned(deadline)) return REAL(sem_clockwait)(semaphore, clock, deadline);
  int64_t wait = ns_of(deadline) - now();
  struct timespec real = real_deadline(wait);
  int result = REAL(sem_clockwait)(semaphore, CLOCK_MONOTONIC, &real);
  if (result < 0 && errno == ETIMEDOUT) ran_out(wait);
  return result;
}

int sem_timedwait(sem_t *semaphore, const struct timespec *deadline) {
  return sem_clockwait(semaphore, CLOCK_REALTIME, deadline);
}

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

static long futex_wait(long word, long operation, long value, struct timespec *deadline, long bits) {
  int64_t wait = ns_of(deadline) - now();
  struct timespec real = real_deadline(wait);
  operation &= ~FUTEX_CLOCK_REALTIME;
  long result = REAL(syscall)(SYS_futex, word, operation, value, &real, NULL, bits);
  if (result < 0 && errno == ETIMEDOUT) ran_out(wait);
  return result;
}

// ---- Random bytes

// Requests of each size have their own stream, so that a runtime's draws for its hash tables, which
// may vary in number, leave the program's seed alone.
static void fill(void *buffer, size_t length) {
  static uint32_t threads;
  PER_THREAD uint32_t thread, requests[64];
  if (!thread) thread = gettid() == REAL(getpid)() ? 1 : 2 + __sync_fetch_and_add(&threads, 1);
  uint64_t key = mix((uint64_t)state()->pin << 32 | state()->inputs) + length;
  key = mix(mix(key) + ((uint64_t)(thread + (has_forked << 16)) << 32 | requests[length % 64]++));
  for (size_t at = 0; at < length; at += 8) {
    uint64_t bytes = mix(key += 0x9e3779b97f4a7c15);
    memcpy((char *)buffer + at, &bytes, length - at < 8 ? length - at : 8);
  }
}

ssize_t getrandom(void *buffer, size_t length, unsigned flags) { return fill(buffer, length), length; }

int getentropy(void *buffer, size_t length) { return fill(buffer, length), 0; }

void arc4random_buf(void *buffer, size_t length) { fill(buffer, length); }

uint32_t arc4random(void) {
  uint32_t value;
  return fill(&value, sizeof value), value;
}

uint32_t arc4random_uniform(uint32_t bound) { return (uint64_t)arc4random() * bound >> 32; }

// C++'s std::random_device, which would ask the processor.
unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return arc4random(); }

static int is_random_device(int fd) {
  struct stat file;
  return fstat(fd, &file) == 0 && S_ISCHR(file.st_mode) &&
         (file.st_rdev == makedev(1, 8) || file.st_rdev == makedev(1, 9));
}

ssize_t read(int fd, void *buffer, size_t length) {
  return is_random_device(fd) ? getrandom(buffer, length, 0) : REAL(read)(fd, buffer, length);
}

ssize_t __read_chk(int fd, void *buffer, size_t length, size_t room) {
  if (length > room) abort();
  return read(fd, buffer, length);
}

static ssize_t read_stream(void *file, char *buffer, size_t length) { return getrandom(buffer, length, 0); }

static int close_stream(void *file) { return fclose(file); }

// The C library's streams do not go through `read`.
FILE *fopen(const char *path, const char *mode) {
  FILE *file = REAL(fopen)(path, mode);
  if (!file || mode[0] != 'r' || !is_random_device(fileno(file))) return file;
  FILE *pinned = fopencookie(file, "r", (cookie_io_functions_t){read_stream, NULL, NULL, close_stream});
  // C++ takes the descriptor, and reads from that.
  if (pinned) pinned->_fileno = fileno(file);
  return pinned;
}

FILE *fopen64(const char *path, const char *mode) { return fopen(path, mode); }

// Rust and OpenSSL make these calls by number.
long syscall(long number, ...) {
  long a[6];
  va_list list;
  va_start(list, number);
  for (int n = 0; n < 6; n++) a[n] = va_arg(list, long);
  va_end(list);
  if (number == SYS_getrandom) return getrandom((void *)a[0], a[1], 0);
  if (number == SYS_futex && (a[1] & FUTEX_CMD_MASK) == FUTEX_WAIT_BITSET && is_pinned((void *)a[3])) {
    return futex_wait(a[0], a[1], a[2], (void *)a[3], a[5]);
  }
  return REAL(syscall)(number, a[0], a[1], a[2], a[3], a[4], a[5]);
}

// ---- The process id, which some mix into a seed. Only a program that calls srand gets a pinned one.

static pid_t pinned_pid(void) { return FIRST_UNUSED_PID + mix(state()->pin + 2ULL) % FIRST_UNUSED_PID; }

pid_t getpid(void) {
  state();
  return seeds_rand && !has_forked ? pinned_pid() : REAL(getpid)();
}

int kill(pid_t pid, int signal) { return REAL(kill)(pid == pinned_pid() ? first_pid : pid, signal); }
