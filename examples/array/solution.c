// The best stretch that ends here is this number, with the one before if that helps.
#include <limits.h>
#include <stdio.h>

int main(void) {
    int n;
    long long best = LLONG_MIN, ending_here = 0, value;
    scanf("%d", &n);
    while (n-- && scanf("%lld", &value) == 1) {
        ending_here = ending_here > 0 ? ending_here + value : value;
        if (ending_here > best) best = ending_here;
    }
    printf("%lld\n", best);
}
