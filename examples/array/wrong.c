// Wrong: the empty stretch counts, which shows only when every number is negative.
#include <stdio.h>

int main(void) {
    long long count, best = 0, sum = 0;
    scanf("%lld", &count);
    for (long long i = 0, x; i < count; i++) {
        scanf("%lld", &x);
        sum += x;
        if (sum < 0) sum = 0;
        if (sum > best) best = sum;
    }
    printf("%lld\n", best);
}
