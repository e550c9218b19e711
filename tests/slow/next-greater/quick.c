#include <stdio.h>
int a[300001], next[300001];
int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    long long total = 0;
    for (int i = n - 1; i >= 0; i--) {
        int j = i + 1;
        while (j < n && a[j] <= a[i]) j = next[j]; /* hot */
        total += next[i] = j;
    }
    printf("%lld\n", total);
}
