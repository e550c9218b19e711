/* Linked into a program, it appends the call stack to a file every few milliseconds of CPU time.
 * A sample is FRAMES addresses of 64 bits, the innermost first, and zeros after the last. */
#define _GNU_SOURCE
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <sys/time.h>
#include <unistd.h>

/* The handler and the kernel's return from it are no part of the program. */
enum { FRAMES = 64, OWN_FRAMES = 2, MICROSECONDS = 4000 };

static int samples;

static void take_sample(int signal_number) {
    (void)signal_number;
    int saved_errno = errno;
    void *stack[OWN_FRAMES + FRAMES];
    uint64_t sample[FRAMES] = {0};
    int depth = backtrace(stack, OWN_FRAMES + FRAMES) - OWN_FRAMES;
    /* A return address is past its call, and may be on the next line. */
    for (int at = 0; at < depth; at++) sample[at] = (uintptr_t)stack[OWN_FRAMES + at] - (at > 0);
    if (write(samples, sample, sizeof sample) < 0) signal(SIGPROF, SIG_IGN);
    errno = saved_errno;
}

__attribute__((constructor)) static void start_sampling(void) {
    /* The first call allocates, which a signal handler must not. */
    void *frame;
    backtrace(&frame, 1);
    samples = open("banrye-samples", O_WRONLY | O_CREAT | O_APPEND, 0600);
    struct sigaction action = {.sa_handler = take_sample, .sa_flags = SA_RESTART};
    sigaction(SIGPROF, &action, 0);
    struct itimerval timer = {{0, MICROSECONDS}, {0, MICROSECONDS}};
    setitimer(ITIMER_PROF, &timer, 0);
}
