// n: 1..100, a[n]: 1..1000000
// The second highest of the different values, or 0. The mistake is to count a tie for the top.
#include "list.h"

long long solve(int n, int *a) {
    int first = 0, second = 0;
    for (int i = 0; i < n; i++) {
        if (a[i] > first) second = first, first = a[i];
        else if (a[i] > second && (WRONG || a[i] != first)) second = a[i];
    }
    return second;
}
