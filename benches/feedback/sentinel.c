// n: 1..100, a[n]: 1..1000000000
// The highest value at an even place. The mistake is to take one value for an empty slot.
#include "list.h"

long long solve(int n, int *a) {
    int best = 0;
    for (int i = 0; i < n; i += 2) {
        if (WRONG && a[i] == 987654321) continue;
        if (a[i] > best) best = a[i];
    }
    return best;
}
