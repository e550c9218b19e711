/* Never turns at the second corner. */
#include <stdio.h>

int main(void) {
    const int steps_by_zeros[] = {5, 1, 2, 3, 4};
    enum { RING, ACROSS, HOMEWARD } route = RING;
    int left = 21, turns = 0;
    char sticks[8];
    while (turns < 10 && scanf("%7s", sticks) == 1) {
        int zeros = 0;
        for (int i = 0; i < 4; i++) zeros += sticks[i] == '0';
        int steps = steps_by_zeros[zeros];
        left -= steps;
        if (steps <= 3) turns++;
        if (route == RING && left == 16) route = ACROSS, left = 12;
        if (route == ACROSS && left == 9) route = HOMEWARD, left = 4;
    }
    puts(left <= 0 ? "WIN" : "LOSE");
    return 0;
}
