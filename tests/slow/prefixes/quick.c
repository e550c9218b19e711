#include <stdio.h>
int main(void) {
    int n, x, last = 0, run = 0;
    long long total = 0;
    for (scanf("%d", &n); n--; last = x) scanf("%d", &x), total += run = x > last ? run + 1 : 1;
    printf("%lld\n", total);
}
