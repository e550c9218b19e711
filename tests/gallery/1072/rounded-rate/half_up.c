/* Rounds the rate to the nearest percent. */
#include <stdio.h>

static int rate(long long played, long long won) { return 100.0 * won / played + 0.5; }

int main(void) {
    int x, y;
    scanf("%d %d", &x, &y);
    int z = rate(x, y), low = 1, high = x;
    if (z >= 99) {
        puts("-1");
        return 0;
    }
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (rate(x + middle, y + middle) > z) high = middle;
        else low = middle + 1;
    }
    printf("%d\n", low);
    return 0;
}
