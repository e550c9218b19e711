// n: 1..100, a[n]: 1..1000000000
// The sum. The mistake is to keep it in 32 bits.
#include "list.h"

long long solve(int n, int *a) {
    long long sum = 0;
    for (int i = 0; i < n; i++) sum += a[i];
    return WRONG ? (int)sum : sum;
}
