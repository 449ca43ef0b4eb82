// In the words of the assignment's example: keys from 1, and 0 quits.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { QUIT, ROCK, PAPER, SCISSORS, LIZARD, SPOCK };

const char *nameOf(int item) {
  const char *names[] = {"Quit", "Rock", "Paper", "Scissors", "Lizard", "Spock"};
  return names[item];
}

void printRules(void) {
  puts("Scissors cut Paper. Paper covers Rock. Rock crushes Lizard. Lizard poisons Spock.");
  puts("Spock smashes Scissors. Scissors decapitate Lizard. Lizard eats Paper.");
  puts("Paper disproves Spock. Spock vaporises Rock. Rock crushes Scissors.");
}

int computerPick(void) {
  return rand() % 5 + 1;
}

int humanPick(void) {
  for (;;) {
    int pick = -1, c;
    printf("1:Rock, 2:Paper, 3:Scissors, 4:Lizard, 5:Spock or 0:Quit? ");
    if (scanf("%d", &pick) == EOF) return QUIT;
    while ((c = getchar()) != '\n' && c != EOF) {}
    if (pick >= 0 && pick <= 5) return pick;
    puts("Please enter a number from 0 to 5.");
  }
}

int findWinner(int human, int computer) {
  if (human == computer) return 0;
  if (human == ROCK && (computer == SCISSORS || computer == LIZARD)) return 1;
  if (human == PAPER && (computer == ROCK || computer == SPOCK)) return 1;
  if (human == SCISSORS && (computer == PAPER || computer == LIZARD)) return 1;
  if (human == LIZARD && (computer == PAPER || computer == SPOCK)) return 1;
  if (human == SPOCK && (computer == ROCK || computer == SCISSORS)) return 1;
  return -1;
}

int main(void) {
  int wins = 0, ties = 0, losses = 0, rounds = 0, streak = 0, last = 0, human;
  srand(time(NULL));
  puts("Welcome to the Rock-Paper-Scissors-Lizard-Spock Game!");
  printRules();
  while ((human = humanPick()) != QUIT) {
    int computer = computerPick();
    int result = findWinner(human, computer);
    printf("Human: %s, Computer: %s => ", nameOf(human), nameOf(computer));
    puts(result == 1 ? "You Win!" : result == 0 ? "You Tie!" : "You Lose!");
    if (result == 1) wins++;
    else if (result == 0) ties++;
    else losses++;
    rounds++;
    streak = result == last ? streak + 1 : 1;
    last = result;
  }
  printf("Wins: %d, Ties: %d, Losses: %d, Rounds played: %d", wins, ties, losses, rounds);
  if (rounds > 0) {
    printf(", %d-game %s streak", streak, last == 1 ? "winning" : last == 0 ? "tieing" : "losing");
  }
  puts(".");
  return 0;
}
