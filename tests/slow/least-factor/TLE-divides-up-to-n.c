#include <stdio.h>
int main(void) {
    long long n, factor = 2;
    scanf("%lld", &n);
    while (factor < n && n % factor) factor++; /* hot */
    printf("%lld\n", n % factor ? n : factor);
}
