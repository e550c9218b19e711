/* For libFuzzer. Any bytes are a legal list, four to a value, so it wastes no run on a parser. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

long long right(int n, int *a), wrong(int n, int *a);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    int n = size / 4 < MOST_VALUES ? size / 4 : MOST_VALUES, one[MOST_VALUES], other[MOST_VALUES];
    for (int i = 0; i < n; i++) {
        uint32_t value;
        memcpy(&value, bytes + 4 * i, 4);
        one[i] = other[i] = value % HIGHEST == 0 ? HIGHEST : value % HIGHEST;
    }
    if (n > 0 && right(n, one) != wrong(n, other)) abort();
    return 0;
}
