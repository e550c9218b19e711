/* Linked into a native program, this forks it for each case just before its own code starts.
 *
 * A solution may well define a `read` or a `fork` of its own, so the only name that this takes
 * from the C library is `syscall`. */

#define _GNU_SOURCE
#include <signal.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#if !defined(__linux__) || !defined(__GLIBC__)
#error "only glibc gives a constructor its arguments"
#endif

enum { REQUESTS = 3, REPLIES = 4 };

static char seed[32];

static int reply(int status, const struct rusage *usage) {
    int64_t record[3] = {
        status,
        (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * INT64_C(1000000) +
            usage->ru_utime.tv_usec + usage->ru_stime.tv_usec,
        usage->ru_maxrss,
    };
    return syscall(SYS_write, REPLIES, record, sizeof record) == sizeof record;
}

/* 101 is the earliest priority: a solution's own constructors may already read the input. */
__attribute__((constructor(101))) static void serve(int count, char **arguments) {
    static struct rusage usage;
    int status = 0;
    if (!reply(status, &usage)) {
        return; /* No one listens, so this is a fresh run. */
    }
    while (syscall(SYS_read, REQUESTS, seed, sizeof seed) == sizeof seed) {
        long child = syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
        if (child == 0) {
            syscall(SYS_close, REQUESTS);
            syscall(SYS_close, REPLIES);
            if (seed[0] != '\0') {
                arguments[count - 1] = seed;
            }
            return;
        }
        int ended = child > 0 && syscall(SYS_wait4, child, &status, 0, &usage) == child;
        int left_orphans = syscall(SYS_wait4, -1, 0, WNOHANG, 0) != -1;
        if (!ended || left_orphans || !reply(status, &usage)) {
            break;
        }
    }
    syscall(SYS_exit_group, 0);
}
