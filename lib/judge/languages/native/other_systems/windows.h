// A stand-in for the little of Windows that a first program uses: pauses, colours and the cursor.
#pragma once
#pragma GCC system_header

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct {
  short X, Y;
} COORD;

#define TRUE 1
#define FALSE 0
#define STD_OUTPUT_HANDLE 1
#define CP_UTF8 65001
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

static inline void Sleep(DWORD ms) {
  struct timespec time = {(time_t)(ms / 1000), (long)(ms % 1000 * 1000000)};
  fflush(stdout);
  nanosleep(&time, NULL);
}

static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD to) {
  return printf("\033[%d;%dH", to.Y + 1, to.X + 1) > 0;
}

static inline HANDLE GetStdHandle(DWORD which) { return stdout; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return TRUE; }
static inline BOOL SetConsoleOutputCP(unsigned page) { return TRUE; }
static inline BOOL SetConsoleTitle(const void *title) { return TRUE; }
static inline BOOL Beep(DWORD pitch, DWORD ms) { return TRUE; }
