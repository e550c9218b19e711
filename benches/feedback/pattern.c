// n: 1..100, a[n]: 1..9
// How often 3 1 4 1 5 9 occurs. The mistake is to skip the value after each.
#include "list.h"

long long solve(int n, int *a) {
    static const int wanted[] = {3, 1, 4, 1, 5, 9};
    int count = 0;
    for (int i = 0; i + 6 <= n; i++) {
        int same = 0;
        while (same < 6 && a[i + same] == wanted[same]) same++;
        if (same == 6) count++, i += WRONG ? 6 : 5;
    }
    return count;
}
