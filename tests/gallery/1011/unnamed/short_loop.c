/* Gives up after 46340, close to where 32 bits would. */
#include <math.h>
#include <stdio.h>

static long long jumps(int d) {
    for (long long n = 1; n <= 46340; n++) {
        if (d <= n * n) return 2 * n - 1;
        if (d <= n * n + n) return 2 * n;
    }
    return 0;
}

int main(void) {
    int trips, x, y;
    scanf("%d", &trips);
    while (trips-- && scanf("%d %d", &x, &y) == 2) printf("%lld\n", jumps(y - x));
    return 0;
}
