/* What `-fsanitize=undefined` calls, for a compiler that comes without the library. A report starts
 * as the library's does, and ends the program. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct Type {
    uint16_t kind;
    /* The lowest bit says whether it is signed, and the rest are the logarithm of its bits. */
    uint16_t shape;
    char name[];
};

/* A check has as many of the types as it needs. */
struct Check {
    const char *file;
    uint32_t line, column;
    const struct Type *types[2];
};

static void begin(const struct Check *check) {
    fprintf(stderr, "%s:%u:%u: runtime error: ", check->file, check->line, check->column);
}

static void end(const char *words, const char *type) {
    fprintf(stderr, "%s%s\n", words, type);
    fflush(stderr);
    _Exit(1);
}

/* One that is wider than a pointer comes by its address, and is cut to 64 bits. */
static int64_t integer(const struct Type *type, uintptr_t value) {
    unsigned bits = 1u << (type->shape >> 1);
    if (bits > 8 * sizeof value) return *(const int64_t *)value;
    uint64_t at_the_top = (uint64_t)value << (64 - bits);
    return type->shape & 1 ? (int64_t)at_the_top >> (64 - bits) : (int64_t)(at_the_top >> (64 - bits));
}

/* Not every library's printf knows 64 bits. */
static void put(int64_t number) {
    if (number < 0) fputc('-', stderr);
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    char digits[21] = {0}, *first = digits + 20;
    do *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    fputs(first, stderr);
}

static void overflow(const struct Check *check, uintptr_t left, char sign, uintptr_t right) {
    begin(check);
    fputs("signed integer overflow: ", stderr);
    put(integer(check->types[0], left));
    fprintf(stderr, " %c ", sign);
    put(integer(check->types[0], right));
    end(" cannot be represented in type ", check->types[0]->name);
}

void __ubsan_handle_add_overflow_abort(void *check, void *left, void *right) {
    overflow(check, (uintptr_t)left, '+', (uintptr_t)right);
}

void __ubsan_handle_sub_overflow_abort(void *check, void *left, void *right) {
    overflow(check, (uintptr_t)left, '-', (uintptr_t)right);
}

void __ubsan_handle_mul_overflow_abort(void *check, void *left, void *right) {
    overflow(check, (uintptr_t)left, '*', (uintptr_t)right);
}

void __ubsan_handle_negate_overflow_abort(void *data, void *value) {
    const struct Check *check = data;
    (void)value;
    begin(check);
    end("signed integer overflow: a negation cannot be represented in type ", check->types[0]->name);
}

void __ubsan_handle_divrem_overflow_abort(void *data, void *left, void *right) {
    const struct Check *check = data;
    if (integer(check->types[0], (uintptr_t)right)) overflow(check, (uintptr_t)left, '/', (uintptr_t)right);
    begin(check);
    end("division by zero", "");
}

void __ubsan_handle_out_of_bounds_abort(void *data, void *index) {
    const struct Check *check = data;
    begin(check);
    fputs("index ", stderr);
    put(integer(check->types[1], (uintptr_t)index));
    end(" out of bounds for type ", check->types[0]->name);
}

void __ubsan_handle_shift_out_of_bounds_abort(void *data, void *left, void *right) {
    const struct Check *check = data;
    int64_t exponent = integer(check->types[1], (uintptr_t)right);
    begin(check);
    if (exponent < 0 || exponent >= 1 << (check->types[0]->shape >> 1)) {
        fputs("shift exponent ", stderr);
        put(exponent);
        end(exponent < 0 ? " is negative for type " : " is too large for type ", check->types[0]->name);
    }
    fputs("left shift of ", stderr);
    put(integer(check->types[0], (uintptr_t)left));
    end(" cannot be represented in type ", check->types[0]->name);
}

void __ubsan_handle_type_mismatch_v1_abort(void *check, void *pointer) {
    (void)pointer;
    begin(check);
    end("use of null pointer", "");
}

/* Its name before gcc 8. */
void __ubsan_handle_type_mismatch_abort(void *check, void *pointer) {
    __ubsan_handle_type_mismatch_v1_abort(check, pointer);
}

void __ubsan_handle_missing_return(void *check) {
    begin(check);
    end("execution reached the end of a value-returning function without returning a value", "");
}
