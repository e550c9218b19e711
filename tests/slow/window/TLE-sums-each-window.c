#include <stdio.h>
long long a[400001];
int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++) scanf("%lld", a + i), a[i] *= a[i];
    long long best = 0, sum = 0;
    for (int i = k; i <= n; i++) {
        sum = 0;
        for (int j = i - k + 1; j <= i; j++) sum += a[j]; /* hot */
        if (sum > best) best = sum;
    }
    printf("%lld\n", best);
}
