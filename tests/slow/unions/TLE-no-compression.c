#include <stdio.h>
int parent[200001];
int find(int x) {
    while (parent[x] != x) x = parent[x]; /* hot */
    return x;
}
int main(void) {
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) parent[i] = i;
    while (m--) {
        scanf("%d %d", &a, &b);
        a = find(a), b = find(b);
        if (a != b) parent[a > b ? a : b] = a > b ? b : a, n--;
    }
    for (int i = 1; i <= 200000 && parent[i]; i++) n += find(i) == 1;
    printf("%d\n", n);
}
