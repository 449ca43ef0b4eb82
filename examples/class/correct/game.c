#include <stdio.h>
#include <stdlib.h>

#include "game.h"

static const char *const NAMES[] = {"", "Rock", "Paper", "Scissors", "Lizard", "Spock"};
static const int VICTIMS[][2] = {
    [ROCK] = {SCISSORS, LIZARD}, [PAPER] = {ROCK, SPOCK},    [SCISSORS] = {PAPER, LIZARD},
    [LIZARD] = {PAPER, SPOCK},   [SPOCK] = {ROCK, SCISSORS},
};

const char *nameOf(int item) { return NAMES[item]; }

int computerPick(void) { return ROCK + rand() % 5; }

int humanPick(void) {
  for (;;) {
    char line[80];
    int pick;
    printf("1 Rock, 2 Paper, 3 Scissors, 4 Lizard, 5 Spock, 0 Quit: ");
    if (!fgets(line, sizeof line, stdin)) return QUIT;
    if (sscanf(line, "%d", &pick) == 1 && pick >= QUIT && pick <= SPOCK) return pick;
    puts("Please type one of those numbers.");
  }
}

int findWinner(int human, int computer) {
  if (human == computer) return 0;
  return VICTIMS[human][0] == computer || VICTIMS[human][1] == computer ? 1 : -1;
}
