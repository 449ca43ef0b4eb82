// Linux gives a file the real time. Every such time since the run began reads as the moment at
// which the pinned clock starts. Older times stay, so a build tool still sees what was edited.

#if PINS_FILE_TIMES
static int is_of_this_run(int64_t seconds, int64_t ns) {
  struct timespec real, time = {seconds, ns};
  REAL(clock_gettime)(CLOCK_REALTIME, &real);
  return state()->real_start && seconds > 0 && ns_of(&time) >= state()->real_start &&
         seconds <= real.tv_sec;
}

#define PIN_TIME(time) \
  if (is_of_this_run(time.tv_sec, time.tv_nsec)) \
  time.tv_sec = (now() - elapsed()) / SECOND, time.tv_nsec = 0

static int with_pinned_times(int result, struct stat *file) {
  if (result != 0) return result;
  PIN_TIME(file->st_atim);
  PIN_TIME(file->st_mtim);
  PIN_TIME(file->st_ctim);
  return 0;
}

int statx(int folder, const char *path, int flags, unsigned mask, struct statx *file) {
  if (REAL(syscall)(SYS_statx, folder, path, flags, mask, file) != 0) return -1;
  PIN_TIME(file->stx_atime);
  PIN_TIME(file->stx_btime);
  PIN_TIME(file->stx_ctime);
  PIN_TIME(file->stx_mtime);
  return 0;
}

static int stat_at(int folder, const char *path, void *file, int flags) {
  return with_pinned_times(REAL(syscall)(SYS_newfstatat, folder, path, file, flags), file);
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
STAT_CALL(fstat, __fxstat, with_pinned_times(REAL(syscall)(SYS_fstat, fd, file), file), int fd,
          void *file);
STAT_CALL(fstatat, __fxstatat, stat_at(folder, path, file, flags), int folder, const char *path,
          void *file, int flags);
#endif
