/* Put after tracer.h in C: writes a value by the type that its probe spells out. */

static void banrye_write(const char *, const struct banrye_type *, const struct banrye_type *,
                         long);

static void banrye_write_items(const char *start, banrye_size length,
                               const struct banrye_type *item, const struct banrye_type *holder,
                               long room) {
    long count = banrye_open('[', length, item->kind == '[' || item->kind == '*', &room);
    for (long index = 0; index < count; index++) {
        banrye_write(start + index * item->size, item, holder, room);
    }
    banrye_close();
}

/* `holder` is the innermost struct around it. */
static void banrye_write(const char *start, const struct banrye_type *type,
                         const struct banrye_type *holder, long room) {
    const struct banrye_type *inner = type->inner;
    if (type->kind != '[' && type->kind != '*' && type->kind != '.') {
        banrye_scalar(type->kind, start, type->size);
    } else if (banrye_is_too_much()) {
        return;
    } else if (type->kind == '[') {
        banrye_write_items(start, inner->size ? type->size / inner->size : 0, inner, holder, room);
    } else if (type->kind == '*') {
        inner = inner ? inner : holder;
        banrye_size length = banrye_follow((const void *const *)start, inner->size);
        if (length == 1 && inner->kind == '.') {
            banrye_write(*(const char *const *)start, inner, holder, room);
        } else if (length) {
            banrye_write_items(*(const char *const *)start, length, inner, holder, room);
        }
    } else {
        banrye_token(".");
        banrye.depth++;
        for (; inner; inner = inner->next) {
            banrye_token(inner->name);
            banrye_write(start + inner->offset, inner->inner, type, room);
        }
        banrye_close();
    }
}

int banrye_show(int variable, const volatile void *start, const struct banrye_type *type) {
    if (type->kind == '[') {
        /* A function that is given the array sees only a pointer. */
        banrye_know((const void *)start, type->size);
    }
    banrye_write((const char *)start, type, 0, BANRYE_ROOM);
    return banrye_record(variable);
}

int banrye_result(const void *start, const struct banrye_type *type) {
    return banrye_show(-1, start, type);
}
