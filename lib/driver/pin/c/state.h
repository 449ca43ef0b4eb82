// What the driver tells the library, and what kind of program it has been loaded into.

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
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

// The C library's own version of a function that is replaced here.
#define REAL(name) \
  ({ \
    static __typeof__(name) *real; \
    if (!real) real = dlsym(RTLD_NEXT, #name); \
    real; \
  })
#define UNUSED __attribute__((unused))
#define PER_THREAD static __thread __attribute__((tls_model("initial-exec")))

#define SECOND 1000000000LL

struct shared {
  uint32_t pin, inputs, skippable_ms;
#if HOLDS_TIMERS
  uint32_t holds_timers;
  // What inputs and held timers have added to the clock.
  int64_t clock;
#endif
#if PINS_FILE_TIMES
  // The real time just before the run's folder was made.
  int64_t real_start;
#endif
};

static const volatile struct shared *shared;
static int is_jvm, is_v8, seeds_rand, has_forked;
static pid_t first_pid;

static uint64_t mix(uint64_t x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

// Unless they are held, the timers of Node and Deno need the real steady clock.
#define HAS_REAL_TIMERS (!HOLDS_TIMERS && is_v8)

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
