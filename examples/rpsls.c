// Rock, Paper, Scissors, Lizard, Spock, with one mistake for `referee` to find.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { QUIT, ROCK, PAPER, SCISSORS, LIZARD, SPOCK };
static const char *const NAMES[] = {"", "Rock", "Paper", "Scissors", "Lizard", "Spock"};

static int findWinner(int human, int computer) {
  if (human == computer) return 0;
  if (human == ROCK && (computer == SCISSORS || computer == LIZARD)) return 1;
  if (human == PAPER && (computer == ROCK || computer == SPOCK)) return 1;
  if (human == SCISSORS && (computer == PAPER || computer == LIZARD)) return 1;
  if (human == LIZARD && (computer == PAPER || human == SPOCK)) return 1;
  if (human == SPOCK && (computer == ROCK || computer == SCISSORS)) return 1;
  return -1;
}

static int humanPick(void) {
  char line[80];
  int pick;
  do {
    printf("1) Rock  2) Paper  3) Scissors  4) Lizard  5) Spock  0) Stop: ");
    if (!fgets(line, sizeof line, stdin)) return QUIT;
  } while (sscanf(line, "%d", &pick) != 1 || pick < QUIT || pick > SPOCK);
  return pick;
}

int main(void) {
  const char *const verdicts[] = {"I win!", "A draw.", "You win!"};
  const char *const streaks[] = {"losing", "drawing", "winning"};
  int counts[3] = {0}, streak = 0, last = 0;
  srand(time(NULL));
  puts("Let's play Rock, Paper, Scissors, Lizard, Spock!\n"
       "Rock beats Scissors and Lizard. Paper beats Rock and Spock.\n"
       "Scissors beat Paper and Lizard. Lizard beats Paper and Spock.\n"
       "Spock beats Rock and Scissors.");
  for (int human; (human = humanPick()) != QUIT;) {
    int computer = 1 + rand() % 5;
    int outcome = findWinner(human, computer) + 1;
    printf("You chose %s and I chose %s. %s\n", NAMES[human], NAMES[computer], verdicts[outcome]);
    counts[outcome]++;
    streak = outcome == last ? streak + 1 : 1;
    last = outcome;
  }
  printf("Won %d, drawn %d, lost %d, in %d rounds.\n", counts[2], counts[1], counts[0],
         counts[0] + counts[1] + counts[2]);
  if (streak > 0) printf("You end on a %d-game %s streak.\n", streak, streaks[last]);
  return 0;
}
