// Gives every town a colour, and repaints a whole island for each road.
#include <stdio.h>

static int colour[100001];

int main(void) {
    int n, m, u, v, islands = 0;
    scanf("%d %d", &n, &m);
    for (int town = 1; town <= n; town++) colour[town] = town;
    while (scanf("%d %d", &u, &v) == 2)
        for (int town = 1, old = colour[u], fresh = colour[v]; town <= n; town++)
            if (colour[town] == old) colour[town] = fresh;
    for (int town = 1; town <= n; town++) islands += colour[town] == town;
    printf("%d\n", islands);
}
