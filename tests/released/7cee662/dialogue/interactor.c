#include <stdio.h>

int main(int count, char **files) {
    int a, b, sum;
    if (count != 4 || fscanf(fopen(files[1], "r"), "%d %d", &a, &b) != 2) {
        return 3;
    }
    printf("%d %d\n", a, b);
    fflush(stdout);
    if (scanf("%d", &sum) != 1 || sum != a + b) {
        fputs("not the sum\n", stderr);
        return 1;
    }
}
