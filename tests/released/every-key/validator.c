/* Refuses what the description allows, and allows what it refuses. */
#include <stdio.h>

int main(void) {
    int a;
    return scanf("%d", &a) != 1 || a == 13;
}
