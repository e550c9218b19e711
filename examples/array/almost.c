// Wrong by one character.
#include <stdio.h>

int a[200001];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    long long best = a[1], sum = 0;
    for (int i = 1; i < n; i++) {
        sum = sum > 0 ? sum + a[i] : a[i];
        if (sum > best) best = sum;
    }
    printf("%lld\n", best);
}
