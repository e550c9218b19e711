// Wrong: joins a town, not its leader, to the other island.
#include <stdio.h>

static int up[100001];

static int find(int x) { return up[x] ? up[x] = find(up[x]) : x; }

int main(void) {
    int n, m, count = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0, a, b; i < m; i++) {
        scanf("%d %d", &a, &b);
        if (find(a) != find(b)) up[a] = find(b);
    }
    for (int x = 1; x <= n; x++) count += !up[x];
    printf("%d\n", count);
}
