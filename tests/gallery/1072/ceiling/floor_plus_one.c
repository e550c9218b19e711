/* Adds one even when nothing remains. */
#include <stdio.h>

int main(void) {
    long long x, y;
    scanf("%lld %lld", &x, &y);
    long long z = 100 * y / x;
    printf("%lld\n", z >= 99 ? -1 : ((z + 1) * x - 100 * y) / (99 - z) + 1);
    return 0;
}
