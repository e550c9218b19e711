#include <stdio.h>
int degree[200001];
int main(void) {
    int n, x;
    long long pairs = 0;
    scanf("%d", &n);
    while (scanf("%d", &x) == 1) pairs += degree[x]++;
    printf("%lld\n", pairs);
}
