/* As ../profiler.c, for Windows, which has no signals: a second thread stops the first, and looks. */
#include <stdint.h>
#include <windows.h>

/* BASE is where the linker is told to put the program. */
enum { FRAMES = 64, MILLISECONDS = 4, BASE = 0x400000 };

static HANDLE program, samples;

static void unwind(CONTEXT *at, uint64_t *sample) {
    for (int depth = 0; depth < FRAMES && at->Rip; depth++) {
        /* A return address is past its call, and may be on the next line. */
        sample[depth] = at->Rip - (uintptr_t)GetModuleHandle(0) + BASE - (depth > 0);
        DWORD64 image, frame;
        void *handler;
        PRUNTIME_FUNCTION function = RtlLookupFunctionEntry(at->Rip, &image, 0);
        if (function) {
            RtlVirtualUnwind(0, image, at->Rip, function, at, &handler, &frame, 0);
        } else if (depth == 0) {
            /* A function that calls no other, such as strlen, needs no entry and has no frame. */
            at->Rip = *(DWORD64 *)at->Rsp;
            at->Rsp += sizeof at->Rip;
        } else {
            return;
        }
    }
}

static DWORD WINAPI take_samples(void *unused) {
    (void)unused;
    for (;;) {
        Sleep(MILLISECONDS);
        CONTEXT at = {.ContextFlags = CONTEXT_FULL};
        uint64_t sample[FRAMES] = {0};
        DWORD written;
        SuspendThread(program);
        if (GetThreadContext(program, &at)) unwind(&at, sample);
        ResumeThread(program);
        if (!WriteFile(samples, sample, sizeof sample, &written, 0)) return 0;
    }
}

__attribute__((constructor)) static void start_sampling(void) {
    program = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, 0, GetCurrentThreadId());
    samples = CreateFileA("banrye-samples", FILE_APPEND_DATA, FILE_SHARE_READ, 0, OPEN_ALWAYS, 0, 0);
    CreateThread(0, 1 << 18, take_samples, 0, STACK_SIZE_PARAM_IS_A_RESERVATION, 0);
}
