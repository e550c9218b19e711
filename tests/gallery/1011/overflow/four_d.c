/* 4 * d does not fit an int. */
#include <math.h>
#include <stdio.h>

static long long jumps(int d) {
    return sqrt(4 * d - 1);
}

int main(void) {
    int trips, x, y;
    scanf("%d", &trips);
    while (trips-- && scanf("%d %d", &x, &y) == 2) printf("%lld\n", jumps(y - x));
    return 0;
}
