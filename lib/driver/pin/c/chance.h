// Random bytes, by each of the ways that programs ask for them.

#if HOLDS_TIMERS
// What the thread's clock had gained at the last request, until the process id is next asked for.
static int64_t drawn_at = -1;
#endif

// Requests of each size have their own stream, so that a runtime's draws for its hash tables, which
// may vary in number, leave the program's seed alone.
static void fill(void *buffer, size_t length) {
  static uint32_t threads;
  PER_THREAD uint32_t thread, requests[64];
  if (!thread) thread = gettid() == REAL(getpid)() ? 1 : 2 + __sync_fetch_and_add(&threads, 1);
  uint64_t key = mix((uint64_t)state()->pin << 32 | state()->inputs) + length;
  key = mix(mix(key) + ((uint64_t)(thread + (has_forked << 16)) << 32 | requests[length % 64]++));
#if HOLDS_TIMERS
  drawn_at = passed;
#endif
  for (size_t at = 0; at < length; at += 8) {
    uint64_t bytes = mix(key += 0x9e3779b97f4a7c15);
    memcpy((char *)buffer + at, &bytes, length - at < 8 ? length - at : 8);
  }
}

ssize_t getrandom(void *buffer, size_t length, UNUSED unsigned flags) {
  return fill(buffer, length), length;
}

int getentropy(void *buffer, size_t length) { return fill(buffer, length), 0; }

void arc4random_buf(void *buffer, size_t length) { fill(buffer, length); }

uint32_t arc4random(void) {
  uint32_t value;
  return fill(&value, sizeof value), value;
}

uint32_t arc4random_uniform(uint32_t bound) { return (uint64_t)arc4random() * bound >> 32; }

// C++'s std::random_device, which would ask the processor.
unsigned _ZNSt13random_device9_M_getvalEv(UNUSED void *device) { return arc4random(); }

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

static ssize_t read_stream(UNUSED void *file, char *buffer, size_t length) {
  return getrandom(buffer, length, 0);
}

static int close_stream(void *file) { return fclose(file); }

// The C library's streams do not go through `read`.
FILE *fopen(const char *path, const char *mode) {
  FILE *file = REAL(fopen)(path, mode);
  if (!file || mode[0] != 'r' || !is_random_device(fileno(file))) return file;
  FILE *pinned =
      fopencookie(file, "r", (cookie_io_functions_t){read_stream, NULL, NULL, close_stream});
  // C++ takes the descriptor, and reads from that.
  if (pinned) pinned->_fileno = fileno(file);
  return pinned;
}

FILE *fopen64(const char *path, const char *mode) { return fopen(path, mode); }

// Rust, Node and OpenSSL make these calls by number.
long syscall(long number, ...) {
  long a[6];
  va_list list;
  va_start(list, number);
  for (int n = 0; n < 6; n++) a[n] = va_arg(list, long);
  va_end(list);
  if (number == SYS_getrandom) return getrandom((void *)a[0], a[1], 0);
#if PINS_FILE_TIMES
  if (number == SYS_statx) return statx(a[0], (void *)a[1], a[2], a[3], (void *)a[4]);
#endif
  if (number == SYS_futex && (a[1] & FUTEX_CMD_MASK) == FUTEX_WAIT_BITSET &&
      is_pinned((void *)a[3])) {
    return futex_wait(a[0], a[1], a[2], (void *)a[3], a[5]);
  }
#if HOLDS_TIMERS
  if (number == SYS_futex && (a[1] & FUTEX_CMD_MASK) == FUTEX_WAIT && is_valid((void *)a[3]) &&
      ns_of((void *)a[3]) < LONGEST_HELD) {
    struct timespec deadline = timespec_of(now() + ns_of((void *)a[3]));
    return futex_wait(a[0], a[1] | FUTEX_WAIT_BITSET, a[2], &deadline, FUTEX_BITSET_MATCH_ANY);
  }
#endif
  return REAL(syscall)(number, a[0], a[1], a[2], a[3], a[4], a[5]);
}

// The process id, which some mix into a seed. Only a program that calls srand gets a pinned one.

// No real process has an id this high.
#define FIRST_UNUSED_PID (1 << 22)

static pid_t pinned_pid(void) {
  return FIRST_UNUSED_PID + mix(state()->pin + 2ULL) % FIRST_UNUSED_PID;
}

#if HOLDS_TIMERS
// Ruby 3.1 makes a seed of random bytes, then the time, and then this. Elsewhere it needs the real
// id.
static int is_ruby_seeding(void) {
  int64_t since = drawn_at < 0 ? 0 : passed - drawn_at;
  drawn_at = -1;
  return since > 0 && since <= NS_PER_READING &&
         strncmp(program_invocation_short_name, "ruby", 4) == 0;
}
#endif

pid_t getpid(void) {
  state();
#if HOLDS_TIMERS
  if (is_ruby_seeding()) return pinned_pid();
#endif
  return seeds_rand && !has_forked ? pinned_pid() : REAL(getpid)();
}

int kill(pid_t pid, int signal) {
  return REAL(kill)(pid == pinned_pid() ? first_pid : pid, signal);
}
