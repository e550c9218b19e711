// n: 1..12, a[n]: 1..1000
// The least difference between two halves. The mistake is to give each value to the lighter half.
#include "list.h"

long long solve(int n, int *a) {
    long long best = 1 << 30, greedy = 0;
    for (int used = 0, left = n; left > 0; left--) {
        int top = -1;
        for (int i = 0; i < n; i++) {
            if (!(used >> i & 1) && (top < 0 || a[i] > a[top])) top = i;
        }
        used |= 1 << top;
        greedy += greedy > 0 ? -a[top] : a[top];
    }
    if (WRONG) return greedy < 0 ? -greedy : greedy;
    for (int mask = 0; mask < 1 << (n - 1); mask++) {
        long long gap = 0;
        for (int i = 0; i < n; i++) gap += mask >> i & 1 ? a[i] : -a[i];
        if (gap < 0) gap = -gap;
        if (gap < best) best = gap;
    }
    return best;
}
