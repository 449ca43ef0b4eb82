/* Adds numbers until its input ends: a program of any kind can have goldens. */
#include <stdio.h>

int main(void) {
  long total = 0, number;
  while (printf("Number? "), scanf("%ld", &number) == 1) {
    total += number;
    printf("%ld\nTotal: %ld\n", number, total); /* The echo lets a failure name its input. */
  }
  printf("\n");
  return 0;
}
