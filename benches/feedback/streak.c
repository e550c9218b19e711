// n: 1..100, a[n]: 1..1000000
// The longest streak that rises by 7 each time. The mistake is a counter of four bits.
#include "list.h"

long long solve(int n, int *a) {
    int longest = 1, length = 1;
    for (int i = 1; i < n; i++) {
        if (a[i] == a[i - 1] + 7) length = WRONG ? (length + 1) & 15 : length + 1;
        else length = 1;
        if (length > longest) longest = length;
    }
    return longest;
}
