#include <stdio.h>

double postage(double kg, int zone) { return (4 + 1.5 * kg) * zone; }

int main(void) {
  double kg;
  int zone;
  printf("Weight in kg: ");
  while (scanf("%lf", &kg) == 1 && kg <= 0) printf("It must be above 0.\nWeight in kg: ");
  printf("Zone (1 at home, 2 abroad): ");
  if (scanf("%d", &zone) != 1) return 1;
  printf("To pay: %.2f\n", postage(kg, zone));
  puts(kg > 20 ? "A lorry will collect it." : "Take it to the counter.");
  return 0;
}
