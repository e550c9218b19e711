/* A copy of this process's memory, to go back to after a case has run in it. */

#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    MOST_SPANS = 512,
    /* Enough for an interpreter. Copying more would take longer than a fork. */
    MOST_KEPT_BYTES = 12 << 20,
    /* Copying this much takes about as long as the page fault that it saves. */
    CHEAP_TO_COPY = 64 << 10,
    /* Only a sanitizer maps more, and looking at all of that would take minutes. */
    MOST_PAGES = 1 << 20,
};

enum cure {
    UNMAP,   /* Nothing was mapped here. */
    DISCARD, /* Nothing was written here, so the kernel still knows what it held. */
    REWRITE, /* Its bytes come next in `kept`. */
};

struct span {
    uintptr_t start, end;
    enum cure cure;
};

struct snapshot {
    long heap_end;
    size_t span_count, kept_bytes;
    struct span spans[MOST_SPANS];
    char kept[MOST_KEPT_BYTES];
};

static bool add_span(struct snapshot *snapshot, struct span span) {
    if (span.start == span.end) {
        return true;
    }
    size_t bytes = span.cure == REWRITE ? span.end - span.start : 0;
    if (snapshot->span_count == MOST_SPANS || snapshot->kept_bytes + bytes > MOST_KEPT_BYTES) {
        return false;
    }
    snapshot->spans[snapshot->span_count++] = span;
    if (span.cure == REWRITE) {
        memcpy(snapshot->kept + snapshot->kept_bytes, (void *)span.start, bytes);
        snapshot->kept_bytes += bytes;
    }
    return true;
}

/* The bits are those of proc_pid_pagemap(5). */
static bool was_written(uint64_t page) {
    bool present = page >> 63 & 1, swapped = page >> 62 & 1, of_a_file = page >> 61 & 1;
    return swapped || (present && !of_a_file);
}

static bool add_writable(struct snapshot *snapshot, long pagemap, uintptr_t start, uintptr_t end) {
    uint64_t pages[512];
    const uintptr_t page_bytes = sysconf(_SC_PAGESIZE), batch = sizeof pages / sizeof *pages;
    if ((end - start) / page_bytes > MOST_PAGES) {
        return false;
    }
    /* Everything below `done` has its span, and nothing from `clean` on was written. */
    uintptr_t done = start, clean = start;
    for (uintptr_t at = start; at <= end; at += page_bytes) {
        size_t index = (at - start) / page_bytes % batch;
        long offset = at / page_bytes * sizeof *pages;
        bool starts_a_batch = at < end && index == 0;
        if (starts_a_batch && syscall(SYS_pread64, pagemap, pages, sizeof pages, offset) <= 0) {
            return false;
        }
        if (at < end && !was_written(pages[index])) {
            continue;
        }
        if (at - clean > CHEAP_TO_COPY) {
            if (!add_span(snapshot, (struct span){done, clean, REWRITE}) ||
                !add_span(snapshot, (struct span){clean, at, DISCARD})) {
                return false;
            }
            done = at;
        }
        clean = at + page_bytes;
    }
    return add_span(snapshot, (struct span){done, end, REWRITE});
}

/* Each line of `maps` starts like "7f00a000-7f00c000 rw-p". */
static bool add_mappings(struct snapshot *snapshot, long pagemap, char *maps) {
    uintptr_t unmapped = 0, own = (uintptr_t)snapshot;
    for (char *line = maps; *line != '\0'; line = strchr(line, '\n') + 1) {
        uintptr_t start = strtoul(line, &line, 16), end = strtoul(line + 1, &line, 16);
        bool is_the_kernels = (intptr_t)start < 0, is_own = start <= own && own < end;
        if (is_the_kernels) {
            break;
        }
        bool can_change = line[2] == 'w' && line[4] == 'p' && !is_own;
        if (!add_span(snapshot, (struct span){unmapped, start, UNMAP}) ||
            (can_change && !add_writable(snapshot, pagemap, start, end))) {
            return false;
        }
        unmapped = end;
    }
    return true;
}

/* Covers all but the mapping that holds `snapshot`, where the caller's stack must be too. */
static bool take_snapshot(struct snapshot *snapshot) {
    char maps[32 << 10];
    long length = 0, more;
    long listing = syscall(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
    long pagemap = syscall(SYS_openat, AT_FDCWD, "/proc/self/pagemap", O_RDONLY);
    while ((more = syscall(SYS_read, listing, maps + length, sizeof maps - 1 - length)) > 0) {
        length += more;
    }
    maps[length] = '\0';
    snapshot->heap_end = syscall(SYS_brk, 0);
    bool is_whole = more == 0 && length > 0 && length < (long)sizeof maps - 1;
    bool taken = is_whole && add_mappings(snapshot, pagemap, maps);
    syscall(SYS_close, listing);
    syscall(SYS_close, pagemap);
    return taken;
}

static bool restore_snapshot(const struct snapshot *snapshot) {
    bool restored = syscall(SYS_brk, snapshot->heap_end) == snapshot->heap_end;
    const char *kept = snapshot->kept;
    for (size_t index = 0; restored && index < snapshot->span_count; index++) {
        struct span span = snapshot->spans[index];
        size_t bytes = span.end - span.start;
        switch (span.cure) {
        case UNMAP:
            restored = syscall(SYS_munmap, span.start, bytes) == 0;
            break;
        case DISCARD:
            restored = syscall(SYS_madvise, span.start, bytes, MADV_DONTNEED) == 0;
            break;
        case REWRITE:
            memcpy((void *)span.start, kept, bytes);
            kept += bytes;
            break;
        }
    }
    return restored;
}
