// Adds the numbers up anew for every question.
#include <stdio.h>

static int number[100001];

int main(void) {
    int kind, first, second;
    scanf("%*d %*d");
    while (scanf("%d %d %d", &kind, &first, &second) == 3) {
        if (kind == 1) {
            number[first] = second;
            continue;
        }
        long long sum = 0;
        while (first <= second) sum += number[first++];
        printf("%lld\n", sum);
    }
}
