// n: 1..7, a[n]: 1..1000000
// Whether the values fit in two boxes of 20. The mistake is to try only three greedy orders.
#include "list.h"

static int fits(int n, const int *a, int first, int step, int balances) {
    int one = 0, other = 0;
    for (int i = first; i >= 0 && i < n; i += step) {
        if (balances ? one <= other : one + a[i] <= 20) one += a[i];
        else other += a[i];
    }
    return one <= 20 && other <= 20;
}

long long solve(int n, int *a) {
    for (int i = 1; i < n; i++) {
        for (int j = i; j > 0 && a[j] > a[j - 1]; j--) {
            int kept = a[j];
            a[j] = a[j - 1], a[j - 1] = kept;
        }
    }
    if (WRONG && n == 7) return fits(n, a, 0, 1, 0) || fits(n, a, 0, 1, 1) || fits(n, a, n - 1, -1, 0);
    for (int mask = 0; mask < 1 << n; mask++) {
        int box[2] = {0, 0};
        for (int i = 0; i < n; i++) box[mask >> i & 1] += a[i];
        if (box[0] <= 20 && box[1] <= 20) return 1;
    }
    return 0;
}
