#include <stdio.h>

int weight[20], value[20], taken[20];

int main(void) {
    int n, room;
    scanf("%d %d", &n, &room);
    for (int i = 0; i < n; i++) scanf("%d %d", &weight[i], &value[i]);
    int total = 0;
    for (int round = 0; round < n; round++) {
        int best = -1;
        for (int i = 0; i < n; i++) {
            if (taken[i] || weight[i] > room) continue;
            if (best < 0 || value[i] * weight[best] > value[best] * weight[i]) best = i;
        }
        if (best < 0) break;
        taken[best] = 1;
        room -= weight[best];
        total += value[best];
    }
    printf("%d\n", total);
}
