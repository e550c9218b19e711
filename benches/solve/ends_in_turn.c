/* Problem 1011 in O(sqrt d) a trip: take 1, 1, 2, 2, 3, 3, ... off the two ends in turn. */
#include <stdio.h>

int main(void) {
    int trips;
    if (scanf("%d", &trips) != 1) return 1;
    while (trips-- > 0) {
        int from, to;
        if (scanf("%d %d", &from, &to) != 2) return 1;
        int jumps = 0;
        for (int left = to - from; left > 0; jumps++) left -= jumps / 2 + 1;
        printf("%d\n", jumps);
    }
    return 0;
}
