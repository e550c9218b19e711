#include <stdio.h>

int main(int count, char **arguments) {
    FILE *input = count > 1 ? fopen(arguments[1], "r") : NULL;
    int secret, guess;
    if (!input || fscanf(input, "%d", &secret) != 1) {
        return 3;
    }
    for (int left = 10; left > 0; left--) {
        if (scanf("%d", &guess) != 1) {
            fputs("expected a guess\n", stderr);
            return 2;
        }
        puts(guess < secret ? "higher" : guess > secret ? "lower" : "correct");
        fflush(stdout);
        if (guess == secret) {
            return 0;
        }
    }
    fputs("ten guesses were not enough\n", stderr);
    return 1;
}
