/* Put after a program: before its own code begins, this reads which variant it is to be. */

#undef int
#include <stdio.h>

unsigned banrye_on[BANRYE_SLOTS + 1];

/* Its header would clash with a solution's own `select` or `timezone`. */
#if defined(__linux__) && defined(__LP64__)
extern int banrye_set_timer(int, const long *, long *) __asm__("setitimer");
#else
#define banrye_set_timer(which, timer, old) (void)(timer)
#endif

__attribute__((constructor(102))) static void banrye_select(void) {
    FILE *banrye_file = fopen("banrye-variant", "r");
    unsigned banrye_micros, banrye_slot, banrye_choice;
    if (!banrye_file || fscanf(banrye_file, "%u", &banrye_micros) != 1) {
        return;
    }
    while (fscanf(banrye_file, "%u %u", &banrye_slot, &banrye_choice) == 2) {
        banrye_on[banrye_slot] = banrye_choice;
    }
    fclose(banrye_file);
    /* A variant that ends by its own timer leaves the fork server alive. 2 is ITIMER_PROF. */
    const long banrye_timer[4] = {0, 0, banrye_micros / 1000000, banrye_micros % 1000000};
    banrye_set_timer(2, banrye_timer, 0);
}
