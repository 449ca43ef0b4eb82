// A main menu and any number of games. The row and the column come on two lines, counted from 1.
// Values are kept in hundredths, and the board is dealt in exact shares and shuffled.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#define BOOST 9998
#define DOOR 9999
#define HISTORY "history.csv"

struct field { int height, width, *cell; char *seen; };
struct player { int hearts, ammo, points, boosts, escaped; };
struct entry { float points, seconds; char who[200]; };

double now(void) {
  struct timeval t;
  gettimeofday(&t, NULL);
  return t.tv_sec + t.tv_usec / 1e6;
}

int randomNum(int low, int high, int neg) {
  int n = low + rand() % (high - low + 1);
  return neg ? -n : n;
}

// Gives 0 for q, and asks again until the answer is from 1 to most.
int askNumber(const char *prompt, int most) {
  char text[256], *end;
  for (;;) {
    printf("%s", prompt);
    if (!fgets(text, sizeof text, stdin)) exit(0);
    if (text[0] == 'q') return 0;
    long n = strtol(text, &end, 10);
    if (n >= 1 && n <= most && (*end == '\n' || !*end)) return n;
    printf("Only 1 to %d will do.\n", most);
  }
}

void initializeGame(struct field *f, struct player *p) {
  int cells = f->height * f->width, share = cells * 2 / 5;
  for (int i = 0; i < cells; i++) f->cell[i] = i < 2 * share ? randomNum(1, 1500, i < share) : BOOST;
  f->cell[cells - 1] = DOOR;
  for (int i = cells - 1; i > 0; i--) {
    int j = randomNum(0, i, 0), kept = f->cell[i];
    f->cell[i] = f->cell[j];
    f->cell[j] = kept;
  }
  memset(f->seen, 0, cells);
  p->hearts = 3;
  p->ammo = (f->height + f->width) / 2;
  p->points = 0;
  p->boosts = 0;
  p->escaped = 0;
}

char symbol(int cell) {
  return cell == DOOR ? '*' : cell == BOOST ? '$' : cell < 0 ? '-' : '+';
}

void showAnswers(struct field *f) {
  int cells = f->height * f->width, bad = 0, good = 0;
  puts("\n== Answer key ==");
  for (int r = 0; r < f->height; r++) {
    for (int c = 0; c < f->width; c++) {
      int cell = f->cell[r * f->width + c];
      if (cell >= BOOST) printf("|   %c  ", symbol(cell));
      else printf("|%+6.2f", cell / 100.0);
      if (cell < 0) bad++;
      if (cell > 0 && cell < BOOST) good++;
    }
    puts("|");
  }
  int rest = cells - good - bad;
  printf("%.1f%% positive (%d of %d)\n", good * 100.0 / cells, good, cells);
  printf("%.1f%% negative (%d of %d)\n", bad * 100.0 / cells, bad, cells);
  printf("%.1f%% bonus (%d of %d)\n", rest * 100.0 / cells, rest, cells);
}

void displayGame(struct field *f, struct player *p) {
  printf("\n    ");
  for (int c = 0; c < f->width; c++) printf("%4d", c + 1);
  for (int r = 0; r < f->height; r++) {
    printf("\n%4d", r + 1);
    for (int c = 0; c < f->width; c++) {
      int at = r * f->width + c;
      printf("%4c", f->seen[at] ? symbol(f->cell[at]) : '#');
    }
  }
  printf("\n[ SCORE %.2f | LIVES %d | BOMBS LEFT %d ]\n", p->points / 100.0, p->hearts, p->ammo);
}

int calculateScore(struct field *f, struct player *p, int row, int col) {
  int reach = p->boosts > 20 ? 1 << 20 : 1 << p->boosts;
  int gain = 0;
  p->boosts = 0;
  int top = row - reach < 0 ? 0 : row - reach;
  int left = col - reach < 0 ? 0 : col - reach;
  for (int r = top; r <= row + reach && r < f->height; r++) {
    for (int c = left; c <= col + reach && c < f->width; c++) {
      int at = r * f->width + c;
      if (f->seen[at]) continue;
      f->seen[at] = 1;
      if (f->cell[at] == DOOR) p->escaped = 1;
      else if (f->cell[at] == BOOST) p->boosts++;
      else gain += f->cell[at];
    }
  }
  printf("BOOM! That blast was worth %+.2f.\n", gain / 100.0);
  if (p->boosts) printf("Power-ups collected: %d\n", p->boosts);
  return p->points + gain;
}

void logScore(const char *who, int points, double seconds) {
  FILE *out = fopen(HISTORY, "a");
  if (!out) return;
  fprintf(out, "%.2f,%.1f,%s\n", points / 100.0, seconds, who);
  fclose(out);
}

int byPoints(const void *a, const void *b) {
  float first = ((const struct entry *)a)->points, second = ((const struct entry *)b)->points;
  return (first < second) - (first > second);
}

void displayTopScores(int n) {
  struct entry e, *list = NULL;
  int count = 0;
  FILE *in = fopen(HISTORY, "r");
  if (!in) { puts("Nobody has played yet."); return; }
  while (fscanf(in, "%f,%f,%199[^\n]", &e.points, &e.seconds, e.who) == 3) {
    list = realloc(list, (count + 1) * sizeof e);
    list[count++] = e;
  }
  fclose(in);
  qsort(list, count, sizeof e, byPoints);
  if (n > count) n = count;
  puts("== Hall of fame ==");
  for (int i = 0; i < n; i++) {
    printf("#%d  %s - %.2f pts in %.1f sec\n", i + 1, list[i].who, list[i].points, list[i].seconds);
  }
  free(list);
}

void play(struct field *f, struct player *p, const char *who) {
  initializeGame(f, p);
  showAnswers(f);
  displayGame(f, p);
  double began = now();
  while (p->hearts > 0 && p->ammo > 0 && !p->escaped) {
    int row = askNumber("Row (q gives up): ", f->height);
    if (row == 0) return;
    int col = askNumber("Column: ", f->width);
    if (col == 0) return;
    p->points = calculateScore(f, p, row - 1, col - 1);
    p->ammo--;
    if (p->points < 0) {
      p->hearts--;
      p->points = 0;
      puts("Ouch, that cost a life.");
    }
    displayGame(f, p);
  }
  if (p->escaped) printf("Congratulations %s, you escaped!\n", who);
  else puts(p->hearts ? "Defeat: you ran out of bombs." : "Defeat: you ran out of lives.");
  logScore(who, p->points, now() - began);
}

int main(int argc, char **argv) {
  if (argc < 4) return fprintf(stderr, "usage: %s PLAYER HEIGHT WIDTH\n", argv[0]), 2;
  struct field f = {atoi(argv[2]), atoi(argv[3]), NULL, NULL};
  struct player p = {0};
  if (f.height < 10 || f.width < 10) return fputs("Too small: each side needs 10.\n", stderr), 2;
  f.cell = calloc(f.height * f.width, sizeof(int));
  f.seen = calloc(f.height * f.width, 1);
  srand((long)(now() * 1000));
  for (;;) {
    puts("\n== BOMBERMAN ==\n1) New game\n2) Hall of fame\n3) Leave");
    int choice = askNumber("Select: ", 3);
    if (choice == 1) play(&f, &p, argv[1]);
    else if (choice == 2) displayTopScores(askNumber("How many places? ", 1000));
    else return 0;
  }
}
