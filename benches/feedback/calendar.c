// n: 1..3, a[n]: 1..9999
// Whether year, month and day are a date. The mistake is to forget the rule of 400 years.
#include "list.h"

long long solve(int n, int *a) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (n < 3 || a[1] > 12) return 0;
    if (a[1] != 2 || a[2] != 29) return a[2] <= days[a[1] - 1];
    return a[0] % 4 == 0 && (a[0] % 100 != 0 || (!WRONG && a[0] % 400 == 0));
}
