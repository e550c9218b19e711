// Disjoint sets: each road between two islands makes one of them.
#include <stdio.h>

static int parent[100001];

static int leader(int town) {
    for (; parent[town] != town; town = parent[town]) parent[town] = parent[parent[town]];
    return town;
}

int main(void) {
    int islands, roads, u, v;
    scanf("%d %d", &islands, &roads);
    for (int town = 1; town <= islands; town++) parent[town] = town;
    while (roads--) {
        scanf("%d %d", &u, &v);
        u = leader(u), v = leader(v);
        islands -= u != v;
        parent[u] = v;
    }
    printf("%d\n", islands);
}
