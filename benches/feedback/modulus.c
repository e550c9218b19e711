// n: 1..100, a[n]: 1..100000000
// The sum modulo a prime. The mistake is to leave a sum that equals the prime.
#include "list.h"

long long solve(int n, int *a) {
    int sum = 0;
    for (int i = 0; i < n; i++) {
        sum += a[i];
        if (WRONG ? sum > 998244353 : sum >= 998244353) sum -= 998244353;
    }
    return sum;
}
