// Linux gives a file the real time. In the run's folder, every such time reads as the moment at
// which the pinned clock starts. Other files keep theirs, since a build tool may store what it
// reads.

#if PINS_FILE_TIMES
static int is_of_this_run(int64_t seconds, int64_t ns) {
  struct timespec real, time = {seconds, ns};
  REAL(clock_gettime)(CLOCK_REALTIME, &real);
  return seconds > 0 && ns_of(&time) >= state()->real_start && seconds <= real.tv_sec;
}

// The arguments are those of fstatat. The run's folder is the one that holds the pin's file.
static int is_in_run_folder(int folder, const char *path, int flags) {
  const char *pin = getenv("REPRISE_PIN"), *end = pin ? strrchr(pin, '/') : NULL;
  if (!end) return 0;
  int saved = errno, no_follow = flags & AT_SYMLINK_NOFOLLOW ? O_NOFOLLOW : 0;
  int fd = path && *path ? openat(folder, path, O_PATH | O_CLOEXEC | no_follow) : folder;
  char link[32], place[512];
  snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
  ssize_t length = readlink(link, place, sizeof place);
  if (fd != folder) close(fd);
  errno = saved;
  return length >= end - pin && memcmp(place, pin, end - pin) == 0;
}

#define IS_OF_THIS_RUN(time) is_of_this_run(time.tv_sec, time.tv_nsec)
#define PIN_TIME(time) \
  if (IS_OF_THIS_RUN(time)) time.tv_sec = (now() - elapsed()) / SECOND, time.tv_nsec = 0

int statx(int folder, const char *path, int flags, unsigned mask, struct statx *file) {
  if (REAL(syscall)(SYS_statx, folder, path, flags, mask, file) != 0) return -1;
  if (!IS_OF_THIS_RUN(file->stx_ctime) || !is_in_run_folder(folder, path, flags)) return 0;
  PIN_TIME(file->stx_atime);
  PIN_TIME(file->stx_btime);
  PIN_TIME(file->stx_ctime);
  PIN_TIME(file->stx_mtime);
  return 0;
}

static int stat_at(int folder, const char *path, struct stat *file, int flags) {
  if (REAL(syscall)(SYS_newfstatat, folder, path, file, flags) != 0) return -1;
  if (S_ISCHR(file->st_mode) || !IS_OF_THIS_RUN(file->st_ctim)) return 0;
  if (!is_in_run_folder(folder, path, flags)) return 0;
  PIN_TIME(file->st_atim);
  PIN_TIME(file->st_mtim);
  PIN_TIME(file->st_ctim);
  return 0;
}

// Each call has four names: with and without 64, and as glibc before 2.33 had it, with a version.
#define STAT_CALL(name, old_name, call, ...) \
  int pinned_##name(__VA_ARGS__) __asm__(#name); \
  int pinned_##name(__VA_ARGS__) { return call; } \
  int pinned_##name##64(__VA_ARGS__) __asm__(#name "64") __attribute__((alias(#name))); \
  int old_##name(int version, __VA_ARGS__) __asm__(#old_name); \
  int old_##name(UNUSED int version, __VA_ARGS__) { return call; } \
  int old_##name##64(int version, __VA_ARGS__) __asm__(#old_name "64") \
      __attribute__((alias(#old_name)))

STAT_CALL(stat, __xstat, stat_at(AT_FDCWD, path, file, 0), const char *path, void *file);
STAT_CALL(lstat, __lxstat, stat_at(AT_FDCWD, path, file, AT_SYMLINK_NOFOLLOW), const char *path,
          void *file);
STAT_CALL(fstat, __fxstat, stat_at(fd < 0 ? -1 : fd, "", file, AT_EMPTY_PATH), int fd, void *file);
STAT_CALL(fstatat, __fxstatat, stat_at(folder, path, file, flags), int folder, const char *path,
          void *file, int flags);
#endif
