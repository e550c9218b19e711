/* Reads all input at once, into a buffer that was sized for trips from 0. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static char input[400];

int main(void) {
    fread(input, 1, sizeof input - 1, stdin);
    char *next = input;
    for (long trips = strtol(next, &next, 10); trips > 0; trips--) {
        long long x = strtoll(next, &next, 10);
        long long y = strtoll(next, &next, 10);
        printf("%d\n", y > x ? (int)sqrt(4 * (y - x) - 1) : 0);
    }
    return 0;
}
