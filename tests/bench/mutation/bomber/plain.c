// In the words of the assignment's example. x is the row, counted from 0. A tile scores once.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LOG "scores.log"
#define MOST_SCORES 1000

typedef struct { double value; char sign; bool uncovered; } Tile;
typedef struct { Tile *tiles; int rows, cols, lives, bombs, range; double score; bool won; } Game;
typedef struct { char name[256]; double score; int seconds; } Record;

int randomNum(int n, int m, bool neg) {
  int drawn;
  do drawn = rand() & 0xFFFF; while (drawn >= 0x10000 / (m - n + 1) * (m - n + 1));
  drawn = n + drawn - drawn / (m - n + 1) * (m - n + 1);
  return neg ? -drawn : drawn;
}

Tile *tileAt(Game *g, int x, int y) {
  return &g->tiles[x * g->cols + y];
}

void initializeGame(Game *g) {
  int size = g->rows * g->cols;
  g->tiles = calloc(size, sizeof(Tile));
  for (int i = 0; i < size; i++) {
    int roll = randomNum(0, 9, false);
    Tile *t = &g->tiles[i];
    t->sign = roll < 4 ? '-' : roll < 8 ? '+' : '$';
    if (t->sign != '$') t->value = randomNum(1, 1500, t->sign == '-') / 100.0;
  }
  *tileAt(g, randomNum(0, g->rows - 1, false), randomNum(0, g->cols - 1, false)) = (Tile){0, '*', false};
  g->lives = 3;
  g->bombs = 3 + size / 25;
  g->range = 1;
}

void displayUncovered(Game *g) {
  int size = g->rows * g->cols, negative = 0, positive = 0, special = 0;
  for (int i = 0; i < size; i++) {
    Tile t = g->tiles[i];
    if (t.sign == '$' || t.sign == '*') printf("%7c", t.sign);
    else printf("%7.2f", t.value);
    if (t.sign == '-') negative++;
    else if (t.sign == '+') positive++;
    else special++;
    if ((i + 1) % g->cols == 0) putchar('\n');
  }
  printf("\nNegative numbers %d/%d = %.2f%%\n", negative, size, 100.0 * negative / size);
  printf("Positive numbers %d/%d = %.2f%%\n", positive, size, 100.0 * positive / size);
  printf("Special tiles %d/%d = %.2f%%\n\n", special, size, 100.0 * special / size);
}

void displayGame(Game *g) {
  for (int x = 0; x < g->rows; x++) {
    for (int y = 0; y < g->cols; y++) putchar(tileAt(g, x, y)->uncovered ? tileAt(g, x, y)->sign : 'X');
    putchar('\n');
  }
  printf("Lives: %d\nScore: %.2f\nBombs: %d\n\n", g->lives, g->score, g->bombs);
}

double calculateScore(Game *g, int x, int y) {
  double total = 0;
  int next = 1;
  for (int i = x - g->range; i <= x + g->range; i++) {
    for (int j = y - g->range; j <= y + g->range; j++) {
      if (i < 0 || i >= g->rows) break;
      if (j < 0 || j >= g->cols) continue;
      Tile *t = tileAt(g, i, j);
      if (t->uncovered) continue;
      t->uncovered = true;
      total += t->value;
      if (t->sign == '*') g->won = true;
      if (t->sign == '$' && next < g->rows + g->cols) next *= 2;
    }
  }
  g->range = next;
  if (next > 1) puts("Bang!! Your bomb range is doubled");
  printf("Total uncovered score of %.2f points\n", total);
  return g->score + total;
}

void logScore(const char *name, double score, int seconds) {
  FILE *file = fopen(LOG, "a");
  if (!file) return;
  fprintf(file, "%s\t%.2f\t%d\n", name, score, seconds);
  fclose(file);
}

void displayTopScores(int n) {
  Record all[MOST_SCORES];
  int count = 0;
  FILE *file = fopen(LOG, "r");
  while (file && count < MOST_SCORES) {
    Record *r = &all[count];
    if (fscanf(file, " %255[^\t] %lf %d", r->name, &r->score, &r->seconds) != 3) break;
    count++;
  }
  if (file) fclose(file);
  for (int i = 0; i < count; i++) {
    for (int j = i + 1; j < count; j++) {
      if (all[j].score > all[i].score) {
        Record kept = all[i]; all[i] = all[j]; all[j] = kept;
      }
    }
  }
  printf("%-20s %10s %10s\n", "Name", "Score", "Duration");
  for (int i = 0; i < n && i < count; i++) {
    printf("%-20s %10.2f %9ds\n", all[i].name, all[i].score, all[i].seconds);
  }
}

void exitGame(void) {
  puts("Goodbye.");
  exit(0);
}

void readLine(const char *prompt, char line[256]) {
  printf("%s", prompt);
  if (!fgets(line, 256, stdin)) exitGame();
}

void offerTopScores(void) {
  char line[256];
  readLine("How many top scores do you want to see (0 for none)? ", line);
  if (atoi(line) > 0) displayTopScores(atoi(line));
}

int main(int argc, char *argv[]) {
  Game g = {0};
  if (argc != 4) return puts("Usage: bomber name rows columns"), 1;
  g.rows = atoi(argv[2]);
  g.cols = atoi(argv[3]);
  if (g.rows < 10 || g.cols < 10) return puts("The board must be at least 10 by 10."), 1;
  srand(time(NULL));
  offerTopScores();
  initializeGame(&g);
  displayUncovered(&g);
  displayGame(&g);
  time_t start = time(NULL);
  while (!g.won && g.lives > 0 && g.bombs > 0) {
    char line[256];
    long x = 0, y = 0;
    readLine("Enter bomb position (x, y), or -1 -1 to quit: ", line);
    int got = sscanf(line, "%ld %ld", &x, &y);
    if (x == -1 && y == -1) exitGame();
    if (got != 2 || x < 0 || y < 0 || x >= g.rows || y >= g.cols) {
      puts("Invalid position.");
      continue;
    }
    g.bombs--;
    g.score = calculateScore(&g, x, y);
    if (g.score < -0.001) {
      puts("You lost a life!");
      g.lives--;
      g.score = 0;
    }
    displayGame(&g);
  }
  puts(g.won ? "You found the exit. You win!" : "Game over. You lose!");
  logScore(argv[1], g.score, time(NULL) - start);
  offerTopScores();
  exitGame();
}
