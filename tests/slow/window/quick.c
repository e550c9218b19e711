#include <stdio.h>
long long a[400001];
int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++) scanf("%lld", a + i), a[i] *= a[i];
    long long best = 0, sum = 0;
    for (int i = 1; i <= n; i++) {
        sum += a[i] - (i > k ? a[i - k] : 0);
        if (sum > best) best = sum;
    }
    printf("%lld\n", best);
}
