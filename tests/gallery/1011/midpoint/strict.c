/* < for <= at n * n + n. */
#include <math.h>
#include <stdio.h>

static long long jumps(int d) {
    long long n = sqrt(d);
    if (d == n * n) return 2 * n - 1;
    return d < n * n + n ? 2 * n : 2 * n + 1;
}

int main(void) {
    int trips, x, y;
    scanf("%d", &trips);
    while (trips-- && scanf("%d %d", &x, &y) == 2) printf("%lld\n", jumps(y - x));
    return 0;
}
