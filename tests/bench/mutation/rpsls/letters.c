// Letters for keys, a menu of several lines, colour, and a table at the end.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define ITEMS 5
#define LEAVE -1

static const char KEYS[] = "rpslk";
static const char *const NAMES[] = {"ROCK", "PAPER", "SCISSORS", "LIZARD", "SPOCK"};
// VERBS[a][b] is set where a beats b.
static const char *const VERBS[ITEMS][ITEMS] = {
  {NULL, NULL, "crushes", "crushes", NULL},
  {"covers", NULL, NULL, NULL, "disproves"},
  {NULL, "cuts", NULL, "decapitates", NULL},
  {NULL, "eats", NULL, NULL, "poisons"},
  {"vaporises", NULL, "smashes", NULL, NULL},
};

void greet(void) {
  printf("\033[1m*** Hello, and welcome to R.P.S.L.S. ***\033[0m\n\nHow it works:\n");
  for (int a = 0; a < ITEMS; a++)
    for (int b = 0; b < ITEMS; b++)
      if (VERBS[a][b]) printf("  * %s %s %s\n", NAMES[a], VERBS[a][b], NAMES[b]);
}

int computerPick(void) {
  return rand() % ITEMS;
}

int humanPick(void) {
  char line[256];
  for (;;) {
    putchar('\n');
    for (int i = 0; i < ITEMS; i++) printf("  [%c] %s\n", KEYS[i], NAMES[i]);
    printf("  [x] I have had enough\nYour move > ");
    if (!fgets(line, sizeof line, stdin)) return LEAVE;
    char key = tolower((unsigned char)line[0]);
    if (key == 'x') return LEAVE;
    const char *found = key ? strchr(KEYS, key) : NULL;
    if (found) return found - KEYS;
    puts("That is not on the list.");
  }
}

int findWinner(int you, int cpu) {
  if (you == cpu) return 0;
  return VERBS[you][cpu] ? 1 : -1;
}

void play(void) {
  int tally[3] = {0};
  int run = 0, kind = 0;
  for (;;) {
    int you = humanPick();
    if (you == LEAVE) break;
    int cpu = computerPick();
    int outcome = findWinner(you, cpu);
    printf("You threw %s.\n", NAMES[you]);
    printf("The CPU threw %s.\n", NAMES[cpu]);
    switch (outcome) {
      case 1:
        printf("\033[32m%s %s %s. Victory!\033[0m\n", NAMES[you], VERBS[you][cpu], NAMES[cpu]);
        break;
      case -1:
        printf("\033[31m%s %s %s. The CPU wins.\033[0m\n", NAMES[cpu], VERBS[cpu][you], NAMES[you]);
        break;
      default:
        puts("It's a draw.");
    }
    tally[outcome + 1]++;
    if (outcome != kind) run = 0;
    kind = outcome;
    run++;
  }
  const char *kinds[] = {"losses", "draws", "wins"};
  int games = tally[0] + tally[1] + tally[2];
  printf("\n------ SUMMARY ------\n");
  printf("Games played .... %d\n", games);
  printf("Won ............. %d\n", tally[2]);
  printf("Lost ............ %d\n", tally[0]);
  printf("Drawn ........... %d\n", tally[1]);
  printf("Success rate .... %d%%\n", games ? 100 * tally[2] / games : 0);
  if (run) printf("Current streak .. %d %s in a row\n", run, kinds[kind + 1]);
}

int main(void) {
  srand(time(NULL) ^ getpid());
  greet();
  play();
  return 0;
}
