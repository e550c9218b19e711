// Plucks leaves one by one, each handing its longest way down to its only neighbour.
#include <stdio.h>

// The XOR of a vertex's neighbours, and of its edges' lengths, is the last one once it is a leaf.
static int degree[100001], neighbours[100001], lengths[100001], down[100001];

static void toggle(int from, int to, int length, int change) {
    degree[from] += change, neighbours[from] ^= to, lengths[from] ^= length;
    degree[to] += change, neighbours[to] ^= from, lengths[to] ^= length;
}

int main(void) {
    int n, u, v, length, longest = 0;
    scanf("%d", &n);
    while (scanf("%d %d %d", &u, &v, &length) == 3) toggle(u, v, length, 1);
    for (int start = 1; start <= n; start++)
        for (int leaf = start; degree[leaf] == 1; leaf = v) {
            v = neighbours[leaf];
            int way = down[leaf] + lengths[leaf];
            if (way + down[v] > longest) longest = way + down[v];
            if (way > down[v]) down[v] = way;
            toggle(leaf, v, lengths[leaf], -1);
        }
    printf("%d\n", longest);
}
