// Wrong: adds x where it should set it, which shows only when a number is set twice.
#include <stdio.h>

static long long sums[100001];

int main(void) {
    int size, queries;
    scanf("%d %d", &size, &queries);
    for (int k = 0, type, x, y; k < queries; k++) {
        scanf("%d %d %d", &type, &x, &y);
        if (type == 1) {
            for (; x <= size; x += x & -x) sums[x] += y;
        } else {
            long long total = 0;
            for (; y > 0; y -= y & -y) total += sums[y];
            for (x--; x > 0; x -= x & -x) total -= sums[x];
            printf("%lld\n", total);
        }
    }
}
