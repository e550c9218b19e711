/* Reads a function's arguments and writes its result. A solution's global may bear any short name,
 * such as `clock` or `read`, and would then stand in for the library's function. */

#define _POSIX_C_SOURCE 200809L
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static char token[64];
static char *result;
static size_t written, room;
static long long own_micros;

void banrye_io_own_work(int begins) {
#ifdef _WIN32
    long long now = clock() * (1000000LL / CLOCKS_PER_SEC);
#else
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    long long now = used.tv_sec * 1000000LL + used.tv_nsec / 1000;
#endif
    own_micros += begins ? -now : now;
}

void *banrye_io_room(long long bytes) { return malloc((size_t)bytes); }

void banrye_io_free(void *allocated) { free(allocated); }

static int next_byte(void) {
    static char chunk[4096];
    static size_t taken, held;
    if (taken == held) {
        taken = 0;
        held = fread(chunk, 1, sizeof chunk, stdin);
    }
    return taken < held ? chunk[taken++] : ' ';
}

static const char *next_token(void) {
    size_t length = 0;
    for (int byte; (byte = next_byte()) != ' ' && length + 1 < sizeof token;) {
        token[length++] = (char)byte;
    }
    token[length] = '\0';
    return token;
}

long long banrye_io_integer(void) { return strtoll(next_token(), NULL, 10); }

int banrye_io_node(long long *value) {
    *value = banrye_io_integer();
    return token[0] != 'n';
}

double banrye_io_real(void) { return strtod(next_token(), NULL); }

char *banrye_io_text(long long *bytes) {
    long long length = banrye_io_integer();
    char *text = calloc((size_t)length + 1, 1);
    for (long long at = 0; at < length; at++) {
        text[at] = (char)banrye_io_integer();
    }
    if (bytes) {
        *bytes = length;
    }
    return text;
}

static void append(char byte) {
    if (written == room) {
        result = realloc(result, room = 2 * room + 256);
    }
    result[written++] = byte;
}

static void append_all(const char *word) {
    while (*word) {
        append(*word++);
    }
}

void banrye_io_put(const char *word) {
    if (written > 0 && result[written - 1] != '[') {
        append(',');
    }
    append_all(word);
}

void banrye_io_put_integer(long long value, int is_signed) {
    snprintf(token, sizeof token, is_signed ? "%lld" : "%llu", value);
    banrye_io_put(token);
}

/* With the fewest digits that read back as the same number. */
void banrye_io_put_real(double value, int is_float) {
    for (int digits = is_float ? 6 : 15; digits <= 17; digits++) {
        snprintf(token, sizeof token, "%.*g", digits, value);
        double again = strtod(token, NULL);
        if (is_float ? (float)again == (float)value : again == value) {
            break;
        }
    }
    banrye_io_put(token);
    append_all(strpbrk(token, ".en") ? "" : ".0");
}

void banrye_io_put_text(const char *text, long long bytes) {
    if (!text) {
        banrye_io_put("null");
        return;
    }
    banrye_io_put("\"");
    for (const char *end = text + (bytes < 0 ? strlen(text) : (size_t)bytes); text < end; text++) {
        if ((unsigned char)*text < ' ') {
            snprintf(token, sizeof token, "\\u%04x", *text);
            append_all(token);
            continue;
        }
        append_all(*text == '"' || *text == '\\' ? "\\" : "");
        append(*text);
    }
    append('"');
}

void banrye_io_open(void) { banrye_io_put("["); }

void banrye_io_close(void) { append(']'); }

void banrye_io_finish(void) {
    append('\n');
    banrye_io_own_work(0);
    printf("\036banrye %lld ", own_micros);
    fwrite(result, 1, written, stdout);
    fflush(stdout);
}
