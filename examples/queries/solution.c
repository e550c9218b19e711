// A Fenwick tree of the numbers.
#include <stdio.h>

static long long tree[100001], number[100001];

static long long prefix(int end) { return end ? tree[end] + prefix(end & (end - 1)) : 0; }

int main(void) {
    int n, q, kind, a, b;
    scanf("%d %d", &n, &q);
    while (q--) {
        scanf("%d %d %d", &kind, &a, &b);
        if (kind == 2) {
            printf("%lld\n", prefix(b) - prefix(a - 1));
            continue;
        }
        for (int at = a; at <= n; at += at & -at) tree[at] += b - number[a];
        number[a] = b;
    }
}
