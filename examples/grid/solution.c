// The square that ends at a cell is one larger than the least of the three that end beside it.
#include <stdio.h>

static int side[501][501];

static int min(int a, int b) { return a < b ? a : b; }

int main(void) {
    int r, c, best = 0;
    char row[502];
    scanf("%d %d", &r, &c);
    for (int y = 1; y <= r; y++) {
        scanf("%s", row + 1);
        for (int x = 1; x <= c; x++) {
            if (row[x] == '#') continue;
            side[y][x] = 1 + min(side[y - 1][x - 1], min(side[y - 1][x], side[y][x - 1]));
            if (side[y][x] > best) best = side[y][x];
        }
    }
    printf("%d\n", best);
}
