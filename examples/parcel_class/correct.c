#include <stdio.h>

float postage(float weight, int zone) { return zone * (weight * 1.5f + 4); }

int main(void) {
  float weight = 0;
  int zone = 1;
  puts("*** Parcel service, open 9 to 5 ***");
  do printf("How heavy is it? ");
  while (scanf("%f", &weight) == 1 && weight <= 0);
  printf("Which zone? ");
  scanf("%d", &zone);
  printf("%g kg by %s costs $%.2f\n", weight, weight > 20 ? "FREIGHT" : "POST", postage(weight, zone));
  return 0;
}
