/* Problem 1011 in O(sqrt d) a trip: take 1, 2, 3, ... off both ends at once, in a tight loop. */
#include <stdio.h>

int main(void) {
    int trips;
    if (scanf("%d", &trips) != 1) return 1;
    while (trips-- > 0) {
        int from, to;
        if (scanf("%d %d", &from, &to) != 2) return 1;
        int left = to - from, step = 1;
        while (left > 2 * step) {
            left -= 2 * step;
            step++;
        }
        printf("%d\n", 2 * step - (left <= step));
    }
    return 0;
}
