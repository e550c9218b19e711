// Wrong: takes it that the longest path passes through vertex 1.
#include <stdio.h>

static int head[100001], next[200002], to[200002], weight[200002];

static int depth(int edge, int parent) {
    int deepest = 0;
    for (int e = head[to[edge]]; e; e = next[e]) {
        int below = to[e] == parent ? 0 : depth(e, to[edge]);
        if (below > deepest) deepest = below;
    }
    return deepest + weight[edge];
}

int main(void) {
    int n, first = 0, second = 0;
    scanf("%d", &n);
    for (int e = 2; e < 2 * n; e += 2) {
        scanf("%d %d %d", &to[e], &to[e + 1], &weight[e]);
        weight[e + 1] = weight[e];
        next[e] = head[to[e + 1]], head[to[e + 1]] = e;
        next[e + 1] = head[to[e]], head[to[e]] = e + 1;
    }
    for (int e = head[1]; e; e = next[e]) {
        int d = depth(e, 1);
        if (d > first) second = first, first = d;
        else if (d > second) second = d;
    }
    printf("%d\n", first + second);
}
