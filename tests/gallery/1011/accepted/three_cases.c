#include <math.h>
#include <stdio.h>

int main(void) {
    int trips;
    scanf("%d", &trips);
    while (trips--) {
        long long x, y;
        scanf("%lld %lld", &x, &y);
        long long d = y - x, n = (long long)sqrt((double)d);
        if (d == n * n) printf("%lld\n", 2 * n - 1);
        else if (d <= n * n + n) printf("%lld\n", 2 * n);
        else printf("%lld\n", 2 * n + 1);
    }
    return 0;
}
