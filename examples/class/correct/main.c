#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "game.h"

int main(void) {
  const char *verdicts[] = {"You lose.", "A tie.", "You win!"};
  const char *kinds[] = {"losing", "tying", "winning"};
  int counts[3] = {0}, last = 0, streak = 0;

  srand(time(NULL));
  puts("Welcome to Rock, Paper, Scissors, Lizard, Spock!");
  puts("Rock beats Scissors and Lizard. Paper beats Rock and Spock.");
  puts("Scissors beats Paper and Lizard. Lizard beats Paper and Spock.");
  puts("Spock beats Rock and Scissors.");

  for (int human; (human = humanPick()) != QUIT;) {
    int computer = computerPick();
    int result = findWinner(human, computer) + 1;
    printf("You: %s, Computer: %s. %s\n", nameOf(human), nameOf(computer), verdicts[result]);
    counts[result]++;
    streak = result == last ? streak + 1 : 1;
    last = result;
  }

  printf("Wins: %d, Ties: %d, Losses: %d\n", counts[2], counts[1], counts[0]);
  printf("Rounds: %d\n", counts[0] + counts[1] + counts[2]);
  if (streak > 0) printf("You end on a %d-game %s streak.\n", streak, kinds[last]);
  return 0;
}
