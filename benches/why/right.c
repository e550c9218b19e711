#include <stdio.h>

int best[101];

int main(void) {
    int n, room, weight, value;
    scanf("%d %d", &n, &room);
    while (n--) {
        scanf("%d %d", &weight, &value);
        for (int left = room; left >= weight; left--) {
            if (best[left - weight] + value > best[left]) best[left] = best[left - weight] + value;
        }
    }
    printf("%d\n", best[room]);
}
