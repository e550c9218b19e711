/* Linked into a counted build. The compiler calls these in each basic block and before each
 * comparison, in the library's templates too. `mod.rs` describes what it writes. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { SLOTS = 4096, MOST_SITES = 1500, MOST_TICKS = 25000000, MOVED_IN_A_STEP = 16, MOST_CASES = 32 };

struct site {
    uint32_t place;
    /* Less, equal, greater, and ticks. */
    uint32_t counts[4];
    uint64_t distance;
    int64_t left, right;
};

/* The sites lie close together, since a warm run pays for each page that it writes to. The first
 * takes the counts of those for which there is no room. */
static struct site sites[MOST_SITES];
static uint16_t slots[SLOTS];
static unsigned site_count = 1;
static uint64_t ticks, moved;

/* From a fixed point, since the program may be loaded elsewhere in each run. */
#define HERE ((uint32_t)((uintptr_t)__builtin_return_address(0) - (uintptr_t)&site_at))

static inline struct site *site_at(uint32_t place) {
    for (uint32_t slot = place * 2654435761u >> 20;; slot = (slot + 1) % SLOTS) {
        if (slots[slot] == 0) {
            if (site_count == MOST_SITES) return sites;
            sites[slots[slot] = site_count++].place = place;
        }
        if (sites[slots[slot]].place == place) return &sites[slots[slot]];
    }
}

static inline void compare(uint32_t place, int64_t left, int64_t right) {
    struct site *site = site_at(place);
    site->counts[(left >= right) + (left > right)]++;
    uint64_t distance = left > right ? (uint64_t)left - right : (uint64_t)right - left;
    if (distance - 1 < site->distance - 1) {
        site->distance = distance, site->left = left, site->right = right;
    }
}

void __sanitizer_cov_trace_pc(void) {
    site_at(HERE)->counts[3]++;
    if (++ticks == MOST_TICKS) exit(1);
}

#define COMPARISONS(bytes, type)                                                                    \
    void __sanitizer_cov_trace_cmp##bytes(type left, type right) { compare(HERE, left, right); }    \
    void __sanitizer_cov_trace_const_cmp##bytes(type left, type right) { compare(HERE, left, right); }

COMPARISONS(1, int8_t)
COMPARISONS(2, int16_t)
COMPARISONS(4, int32_t)
COMPARISONS(8, int64_t)

void __sanitizer_cov_trace_cmpf(float left, float right) {
    site_at(HERE)->counts[(left >= right) + (left > right)]++;
}

void __sanitizer_cov_trace_cmpd(double left, double right) {
    site_at(HERE)->counts[(left >= right) + (left > right)]++;
}

/* `cases` has their number, their width, and then themselves. */
void __sanitizer_cov_trace_switch(uint64_t value, void *table) {
    const uint64_t *cases = table;
    for (uint32_t at = 0; at < cases[0] && at < MOST_CASES; at++) {
        compare(HERE ^ at << 26, value, cases[2 + at]);
    }
}

#ifdef __linux__
/* The linker puts these in place of the library's, which an innocent line may call on a whole array. */
#define MOVER(name, second)                                    \
    void *__real_##name(void *, second, size_t);               \
    void *__wrap_##name(void *to, second from, size_t bytes) { \
        moved += bytes;                                        \
        return __real_##name(to, from, bytes);                 \
    }

MOVER(memmove, const void *)
MOVER(memcpy, const void *)
MOVER(memset, int)

size_t __real_strlen(const char *);
size_t __wrap_strlen(const char *text) {
    size_t bytes = __real_strlen(text);
    moved += bytes;
    return bytes;
}
#endif

static char *put(char *end, int64_t number) {
    char digits[20];
    int count = 0;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do digits[count++] = '0' + rest % 10; while (rest /= 10);
    *end++ = ' ';
    if (number < 0) *end++ = '-';
    while (count > 0) *end++ = digits[--count];
    return end;
}

/* What the runtime has moved before this differs with the environment. */
__attribute__((constructor(102))) static void start(void) { moved = 0; }

__attribute__((destructor(101))) static void report(void) {
    static char line[MOST_SITES * 160] = "";
    char *end = line;
    for (const char *mark = "\nbanrye-counts"; *mark; mark++) *end++ = *mark;
    end = put(put(end, ticks + moved / MOVED_IN_A_STEP), ticks >= MOST_TICKS);
    *end++ = ';';
    for (struct site *site = sites + 1; site < sites + site_count; site++) {
        for (int kind = 0; kind < 4; kind++) {
            if (site->counts[kind]) end = put(put(end, 4 * (int64_t)site->place + kind), site->counts[kind]);
        }
    }
    *end++ = ';';
    for (struct site *site = sites + 1; site < sites + site_count; site++) {
        if (site->distance) end = put(put(put(end, site->place), site->left), site->right);
    }
    *end++ = '\n';
    fwrite(line, 1, end - line, stderr);
}
