// Output to a pipe waits in the C library's buffer, and a crash would lose it. Writing each line at
// once would do too, but could change the order of a program that mixes ways of printing.

#if FLUSHES_ON_CRASH
static void flush_and_crash(int signal) {
  fflush_unlocked(stdout);
  raise(signal);
}

__attribute__((constructor)) static void watch_for_crashes(void) {
  // The crash may be that the usual stack has run out.
  static char stack[65536];
  if (is_jvm || is_v8) return;
  stack_t old_stack;
  if (sigaltstack(NULL, &old_stack) == 0 && old_stack.ss_flags & SS_DISABLE) {
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  }
  const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  struct sigaction old,
      once = {.sa_handler = flush_and_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER};
  for (size_t n = 0; n < sizeof crashes / sizeof *crashes; n++) {
    // A sanitizer has its own handlers by now.
    if (sigaction(crashes[n], NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
      sigaction(crashes[n], &once, NULL);
    }
  }
}
#endif
