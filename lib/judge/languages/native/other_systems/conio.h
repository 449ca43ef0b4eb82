// A stand-in for the keyboard and screen functions of compilers on Windows.
#pragma once
#pragma GCC system_header

#include <poll.h>
#include <stdio.h>

// Under other names, since unistd.h and termios.h declare many that a student may use.
#ifdef __cplusplus
extern "C" {
#endif
long reprise_read(int, void *, unsigned long) __asm__("read");
int reprise_get_modes(int, void *) __asm__("tcgetattr");
int reprise_set_modes(int, int, const void *) __asm__("tcsetattr");
#ifdef __cplusplus
}
#endif

// Takes one key, with no Enter and no echo, or only looks whether there is one. -1 means none.
static inline int reprise_key(int takes) {
  enum { LINE_MODE = 2, ECHO_MODE = 8 };
  struct {
    unsigned input, output, control, local, rest[16];
  } usual, raw;
  struct pollfd keyboard = {0, POLLIN, 0};
  unsigned char key = 0;
  int is_terminal = reprise_get_modes(0, &usual) == 0, has_key;
  fflush(stdout);
  raw = usual;
  raw.local &= ~(LINE_MODE | ECHO_MODE);
  if (is_terminal) reprise_set_modes(0, 0, &raw);
  has_key = takes ? reprise_read(0, &key, 1) == 1 : poll(&keyboard, 1, 1) == 1;
  if (is_terminal) reprise_set_modes(0, 0, &usual);
  return !has_key ? -1 : key == '\n' ? '\r' : key;
}

static inline int getch(void) { return reprise_key(1); }
static inline int getche(void) { return putchar(getch()); }
static inline int kbhit(void) { return reprise_key(0) >= 0; }
static inline void clrscr(void) { fputs("\033[H\033[2J", stdout); }
#define _getch getch
#define _getche getche
#define _kbhit kbhit
