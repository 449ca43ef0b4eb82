#include <stdio.h>

int main(void) {
  printf("Welcome to Rock, Paper, Scissors, Lizard, Spock!\n")
  return 0;
}
