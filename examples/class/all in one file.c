#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* In this order, each item beats the two before it. */
const char ITEMS[5][9] = {"Rock", "Spock", "Paper", "Lizard", "Scissors"};

int computerPick(void) { return rand() % 5; }

int humanPick(void) {
  char key;
  do {
    for (int i = 0; i < 5; i++) printf("(%c) %s\n", 'a' + i, ITEMS[i]);
    printf("(q) Quit\nYour choice? ");
    if (scanf(" %c", &key) != 1 || key == 'q') return -1;
  } while (key < 'a' || key > 'e');
  return key - 'a';
}

int findWinner(int a, int b) { return a == b ? 0 : (a - b + 5) % 5 <= 2 ? 1 : -1; }

int main(void) {
  int won = 0, tied = 0, lost = 0, run = 0, before = 2, mine;
  srand(time(0));
  puts("*** Welcome! These are the rules ***");
  for (int i = 0; i < 5; i++) {
    printf("%s beats %s and %s\n", ITEMS[i], ITEMS[(i + 4) % 5], ITEMS[(i + 3) % 5]);
  }
  while ((mine = humanPick()) >= 0) {
    int its = computerPick(), now = findWinner(mine, its);
    printf("You picked %s.\nThe computer picked %s.\n", ITEMS[mine], ITEMS[its]);
    puts(now > 0 ? "You won." : now < 0 ? "The computer won." : "It is a draw.");
    won += now > 0, tied += now == 0, lost += now < 0;
    run = now == before ? run + 1 : 1;
    before = now;
  }
  printf("%d games played: %d wins, %d ties, %d losses\n", won + tied + lost, won, tied, lost);
  if (run) printf("%d game %s streak\n", run, before > 0 ? "winning" : before ? "losing" : "tie");
}
