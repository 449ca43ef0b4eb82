#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int main(void) {
  srand(clock());
  do {
    struct timespec thread;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &thread);
    printf("clock %ld, thread %ld.%09ld, time %ld, rand %d? ", (long)clock(), (long)thread.tv_sec,
           thread.tv_nsec, (long)time(NULL), rand());
    usleep(250000);
  } while (getchar() != EOF);
}
