int computerPick();
int humanPick();
int findWinner(int player, int machine);
