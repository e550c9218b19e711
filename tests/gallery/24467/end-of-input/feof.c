/* feof turns true only after a read has failed, so the last throw counts twice. */
#include <stdio.h>

int main(void) {
    const int steps_by_zeros[] = {5, 1, 2, 3, 4};
    enum { RING, ACROSS, HOMEWARD } route = RING;
    int left = 21;
    char sticks[8];
    while (!feof(stdin)) {
        scanf("%7s", sticks);
        int zeros = 0;
        for (int i = 0; i < 4; i++) zeros += sticks[i] == '0';
        int steps = steps_by_zeros[zeros];
        left -= steps;
        if (route == RING && left == 16) route = ACROSS, left = 12;
        if (route == RING && left == 11) route = HOMEWARD, left = 7;
        if (route == ACROSS && left == 9) route = HOMEWARD, left = 4;
    }
    puts(left <= 0 ? "WIN" : "LOSE");
    return 0;
}
