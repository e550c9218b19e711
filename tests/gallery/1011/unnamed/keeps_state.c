/* The count is not reset between trips. */
#include <math.h>
#include <stdio.h>

static long long jumps(int d) {
    static long long count = 0;
    while ((count + 1) * (count + 1) / 4 < d) count++;
    return count;
}

int main(void) {
    int trips, x, y;
    scanf("%d", &trips);
    while (trips-- && scanf("%d %d", &x, &y) == 2) printf("%lld\n", jumps(y - x));
    return 0;
}
