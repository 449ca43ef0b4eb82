// Stand-ins for what Microsoft's C library adds to the standard headers.
#ifndef __ASSEMBLER__
#pragma GCC system_header

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Reads as sscanf does from `text`, or as fscanf does from `file`. A size follows each buffer.
static inline int reprise_scan(FILE *file, const char *text, const char *format, ...) {
  void *to[12] = {0};
  const char *at = format;
  int count = 0;
  va_list rest;
  va_start(rest, format);
  while (count < 12 && (at = strchr(at, '%'))) {
    int is_stored = at[1] != '%' && at[1] != '*';
    at += 1 + strspn(at + 1, "*0123456789hlLz");
    if (!*at) break;
    if (is_stored) to[count++] = va_arg(rest, void *);
    if (is_stored && strchr("sc[", *at)) va_arg(rest, unsigned);
    at++;
  }
  va_end(rest);
#define ALL to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
  return file ? fscanf(file, format, ALL) : sscanf(text, format, ALL);
#undef ALL
}

typedef int errno_t;
#define scanf_s(...) reprise_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) reprise_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) reprise_scan(NULL, text, __VA_ARGS__)
#define printf_s printf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define strcpy_s(to, size, from) (!strcpy(to, from))
#define strcat_s(to, size, from) (!strcat(to, from))
#define strtok_s strtok_r
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#endif
