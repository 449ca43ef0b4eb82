#include <stdio.h>

double postage(double kg, int zone) { return (4 + 1.5 * kg) * zone; }

int main(void) {
  double kg;
  int zone;
  printf("Weight in kg: ");
  while (scanf("%lf", &kg) == 1 && kg <= 0) printf("It must be above 0.\nWeight in kg: ");
  printf("Zone (1 at home, 2 abroad): ");
  if (scanf("%d", &zone) != 1) return 1;
  printf("Postage: %.2f\n", postage(kg, zone));
  const char *ways[2] = {"post"};
  printf("It goes by %s, so write %c on it.\n", ways[kg > 20], ways[kg > 20][0]);
  return 0;
}
