#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "rules.h"

int wins, ties, losses;

int main() {
  char *word[] = {"", "rock", "paper", "scissors", "spock", "lizard"};
  int outcome = 0, rounds = 0;
  srand((unsigned)time(NULL));
  printf("Welcome to my game. Rules:\n");
  for (int i = 1; i <= 5; i++) {
    for (int j = 1; j <= 5; j++) {
      if (findWinner(i, j) == 1) printf("  %s beats %s\n", word[i], word[j]);
    }
  }
  for (int player = humanPick(); player != 6; player = humanPick(), rounds++) {
    int machine = computerPick();
    printf("Human chose %s, computer chose %s: ", word[player], word[machine]);
    outcome = findWinner(player, machine);
    if (outcome == 1) wins++, printf("you win\n");
    if (outcome == 0) ties++, printf("tie\n");
    if (outcome == -1) losses++, printf("you lose\n");
  }
  printf("wins = %d, ties = %d, losses = %d, rounds = %d\n", wins, ties, losses, rounds);
  if (outcome == 1) printf("%d game winning streak\n", wins);
  if (outcome == 0) printf("%d game tying streak\n", ties);
  if (outcome == -1) printf("%d game losing streak\n", losses);
  return 0;
}
