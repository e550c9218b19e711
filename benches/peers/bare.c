/* The bare cost of a run: forks, lets the child exit at once, waits. Prints runs a second. */
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

/* With arguments, the child runs that command instead. */
int main(int count, char **words) {
    double start = now();
    long runs = 0;
    for (; now() - start < 2; runs++) {
        if (fork() == 0) {
            if (count > 1 && freopen("input.txt", "r", stdin) && freopen("/dev/null", "w", stdout))
                execvp(words[1], words + 1);
            _exit(0);
        }
        wait(NULL);
    }
    printf("%f\n", runs / (now() - start));
}
