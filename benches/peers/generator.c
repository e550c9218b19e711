/* A uniformly random input of 1072. Not every peer gives a seed, so it draws its own. */
#include <stdio.h>
#include <unistd.h>
#include <sys/random.h>

int main(void) {
    unsigned long long random[2];
    if (getentropy(random, sizeof random) != 0) return 1;
    unsigned long long games = random[0] % 1000000000 + 1;
    printf("%llu %llu\n", games, random[1] % (games + 1));
}
