// n: 1..100, a[n]: 1..1000000
// How many can be bought in turn for 31,415,926. The mistake is to refuse what takes the last coin.
#include "list.h"

long long solve(int n, int *a) {
    int left = 31415926, count = 0;
    while (count < n && (WRONG ? a[count] < left : a[count] <= left)) left -= a[count++];
    return count;
}
