/* Linked into a native program, this starts a process for each case just before the program's own
 * code begins. Built as a LIBRARY, it does so for an interpreter, wherever that calls `await_case`.
 *
 * Most of what a fork costs is copying the address space and tearing it down. So the case borrows
 * the server's memory, as `vfork` has it, and the server puts that back afterwards. Descriptors,
 * signal handlers and limits are the case's own, and end with it.
 *
 * A solution may well define a `read` or a `fork` of its own, so calls with such common names go
 * through `syscall`. */

#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <ucontext.h>

#include "snapshot.h"

#if !defined(__linux__) || !defined(__GLIBC__) || !defined(__LP64__)
#error "needs 64-bit Linux, and glibc, which alone gives a constructor its arguments"
#endif

enum { REQUESTS = 3, REPLIES = 4, LARGEST_PAGE = 64 << 10, HEAVY_KIB = 16 << 10 };

/* What must outlast a case. */
struct shelter {
    char stack[2 * LARGEST_PAGE];
    _Alignas(LARGEST_PAGE) struct snapshot snapshot;
};

static struct shelter *shelter;
static ucontext_t program;
static char seed[32];

static bool reply(int status, const struct rusage *usage) {
    int64_t record[3] = {
        status,
        (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * INT64_C(1000000) +
            usage->ru_utime.tv_usec + usage->ru_stime.tv_usec,
        usage->ru_maxrss,
    };
    return syscall(SYS_write, REPLIES, record, sizeof record) == sizeof record;
}

/* Runs on the shelter's stack, as each case overwrites the usual one and every global. */
static void serve(void) {
    struct snapshot *snapshot = &shelter->snapshot;
    bool lends_memory = take_snapshot(snapshot);
    /* What the server has written counts twice: once more as its copy. */
    const long heavy_kib = HEAVY_KIB + 2 * snapshot->kept_bytes / 1024;
    syscall(SYS_mprotect, snapshot, sizeof *snapshot, PROT_READ);
    while (syscall(SYS_read, REQUESTS, seed, sizeof seed) == sizeof seed) {
        long child = lends_memory ? vfork() : syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
        if (child == 0) {
            setcontext(&program);
        }
        int status;
        struct rusage usage;
        bool ended = child > 0 && syscall(SYS_wait4, child, &status, 0, &usage) == child;
        bool left_orphans = syscall(SYS_wait4, -1, 0, WNOHANG, 0) != -1;
        if (!ended || left_orphans || (lends_memory && !restore_snapshot(snapshot)) ||
            !reply(status, &usage)) {
            break;
        }
        /* Lent memory keeps its peak, which would pass for that of every later case. */
        lends_memory = lends_memory && usage.ru_maxrss < heavy_kib;
    }
    syscall(SYS_exit_group, 0);
}

/* The fences stop a case's overrun, and keep the kernel from joining it to another mapping. */
static struct shelter *fenced_shelter(void) {
    size_t bytes = sizeof *shelter + 3 * LARGEST_PAGE;
    long fenced = syscall(SYS_mmap, 0, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0L);
    long inside = (fenced / LARGEST_PAGE + 2) * LARGEST_PAGE;
    if (fenced == -1 || syscall(SYS_mprotect, inside, sizeof *shelter, PROT_READ | PROT_WRITE)) {
        syscall(SYS_exit_group, 0);
    }
    return (struct shelter *)inside;
}

/* Returns once for each case, in its process, with its seed or "". */
#ifndef LIBRARY
static
#endif
const char *await_case(void) {
    int first_errno = errno;
    if (!reply(0, &(struct rusage){0})) {
        return ""; /* No one listens, so a case has started its own binary. */
    }
    shelter = fenced_shelter();
    ucontext_t server;
    getcontext(&server);
    server.uc_stack = (stack_t){.ss_sp = shelter->stack, .ss_size = sizeof shelter->stack};
    server.uc_link = NULL;
    makecontext(&server, serve, 0);
    swapcontext(&program, &server);

    syscall(SYS_close, REQUESTS);
    syscall(SYS_close, REPLIES);
    errno = first_errno;
    return seed;
}

#ifndef LIBRARY
/* 101 is the earliest priority: a solution's own constructors may already read the input. */
__attribute__((constructor(101))) static void pause_before_main(int count, char **arguments) {
    if (await_case()[0] != '\0') {
        arguments[count - 1] = seed;
    }
}
#endif
