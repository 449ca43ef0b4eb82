enum { QUIT, ROCK, PAPER, SCISSORS, LIZARD, SPOCK };

const char *nameOf(int item);
int computerPick(void);
int humanPick(void);
int findWinner(int human, int computer);
