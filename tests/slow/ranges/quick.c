#include <stdio.h>
int sums[200001];
int main(void) {
    int n, q, l, r;
    long long total = 0;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) scanf("%d", sums + i), sums[i] += sums[i - 1];
    while (q--) scanf("%d %d", &l, &r), total += sums[r] - sums[l - 1];
    printf("%lld\n", total);
}
