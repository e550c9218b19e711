/* Each program here answers for a list, and has one mistake if WRONG is 1. Its first line describes
 * the input. */
#include <stdio.h>

#ifndef WRONG
#define WRONG 0
#endif

long long solve(int n, int *a);

#ifndef FUZZED
int main(void) {
    static int a[1000];
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%d", &a[i]) != 1) return 1;
    }
    printf("%lld\n", solve(n, a));
}
#endif
