#include <stdio.h>
#include <string.h>
int seen[1000001];
int main(void) {
    int tests, n, x;
    scanf("%d", &tests);
    for (int test = 1; test <= tests; test++) {
        memset(seen, 0, sizeof seen); /* hot */
        int different = 0;
        for (scanf("%d", &n); n--; seen[x] = test) scanf("%d", &x), different += seen[x] != test;
        printf("%d\n", different);
    }
}
