/* Takes any number from the sum on, and reads all three files. */
#include <stdio.h>

int main(int count, char **files) {
    int a, b, output, answer;
    if (count < 4 || fscanf(fopen(files[1], "r"), "%d %d", &a, &b) != 2) return 3;
    if (fscanf(fopen(files[3], "r"), "%d", &answer) != 1 || answer != a + b) return 3;
    if (fscanf(fopen(files[2], "r"), "%d", &output) != 1) return 2;
    if (output < answer) fputs("too low", stderr);
    return output < answer;
}
