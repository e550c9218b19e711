#include <stdio.h>

int main(void) {
    long long games, wins;
    if (scanf("%lld %lld", &games, &wins) != 2) return 1;
    long long rate = wins * 100 / games;
    long long short_by = (rate + 1) * games - 100 * wins;
    printf("%lld\n", rate >= 99 ? -1 : (short_by + 98 - rate) / (99 - rate));
}
