// Grows a square from every cell, and looks at all of it each time.
#include <stdio.h>

static char grid[502][502];

static int is_empty(int top, int left, int side) {
    for (int y = top; y < top + side; y++)
        for (int x = left; x < left + side; x++)
            if (grid[y][x] != '.') return 0;
    return 1;
}

int main(void) {
    int r, c, best = 0;
    scanf("%d %d", &r, &c);
    for (int y = 0; y < r; y++) scanf("%s", grid[y]);
    for (int y = 0; y < r; y++)
        for (int x = 0; x < c; x++)
            while (is_empty(y, x, best + 1)) best++;
    printf("%d\n", best);
}
