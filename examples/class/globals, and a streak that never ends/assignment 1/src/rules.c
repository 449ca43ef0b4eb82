#include <stdio.h>
#include <stdlib.h>
#include "rules.h"

int computerPick() { return rand() % 5 + 1; }

int humanPick() {
  int choice = -1;
  while (choice < 1 || choice > 6) {
    printf("\n1. rock  2. paper  3. scissors  4. spock  5. lizard  6. exit\nEnter a number: ");
    scanf("%d", &choice);
  }
  return choice;
}

int findWinner(int player, int machine) {
  int gap = (player - machine + 5) % 5;
  if (gap == 0) return 0;
  return gap % 2 == 1 ? 1 : -1;
}
