#include <stdio.h>

typedef struct { int x, y; } Point;

long long factorial(int k) {
    if (k < 2) return 1;
    return k * factorial(k - 1);
}

int main(void) {
    int n, a[100], total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) total += a[i];
    Point p = {1, 2};
    while (p.x < 3)
        p.x++;
    long long result = factorial(n);
    printf("%d %lld %d\n", total, result, p.x);
    int last = a[0] ? 12 / a[0] : *(volatile int *)0; // crashes on a zero
    printf("%d\n", last);
}
