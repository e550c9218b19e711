/* Put before an instrumented copy in C or C++: what its probes call. It includes nothing, since a
   header's names might clash with the solution's. */
#ifndef BANRYE_PROBES
#define BANRYE_PROBES

typedef __SIZE_TYPE__ banrye_size;

int banrye_begin(int);
int banrye_step(int);
int banrye_test(int, int);
int banrye_done(int);
void banrye_unset(const volatile void *, banrye_size);
void *banrye_malloc(banrye_size);
void *banrye_calloc(banrye_size, banrye_size);
void *banrye_realloc(void *, banrye_size);
void banrye_free(void *);

#ifdef __cplusplus

template <class T> int banrye_show(int, const T &);
/* Apart, as no template binds an array whose size is a variable. An absent size is 0. */
template <class T> int banrye_show_array(int, const T *, banrye_size, banrye_size, banrye_size);
template <class T> int banrye_result(const T &);
template <class T> void banrye_field(const char *, const T &, long);
template <class T> T *banrye_new(banrye_size, T *);
template <class T> T *banrye_delete(T *);

#define BANRYE_UNSET(whole, element) \
    banrye_unset(&(whole), __is_trivial(__typeof__(element)) ? sizeof(whole) : 0)

#else

/* C has no overloading, so each probe spells out the type of what it shows. */
struct banrye_type {
    /* A scalar's as in `banrye_scalar`, or else as in the macros below. */
    char kind;
    banrye_size size;
    const struct banrye_type *inner;
    /* Of a field. */
    const char *name;
    banrye_size offset;
    const struct banrye_type *next;
};

int banrye_show(int, const volatile void *, const struct banrye_type *);
int banrye_result(const void *, const struct banrye_type *);

#define BANRYE_UNSET(whole, element) banrye_unset(&(whole), sizeof(whole))
#define BANRYE_TYPE(...) (&(const struct banrye_type){__VA_ARGS__})
#define BANRYE_SCALAR(it)                                                                     \
    BANRYE_TYPE(_Generic((it), _Bool: 'b', char: 'c', signed char: 'i', signed short: 'i',    \
                         signed: 'i', signed long: 'i', signed long long: 'i',                \
                         unsigned char: 'u', unsigned short: 'u', unsigned: 'u',              \
                         unsigned long: 'u', unsigned long long: 'u', float: 'f', double: 'f', \
                         long double: 'f', default: '~'),                                     \
                sizeof(it), 0, 0, 0, 0)
#define BANRYE_ARRAY(it, element) BANRYE_TYPE('[', sizeof(it), element, 0, 0, 0)
/* With no target, it points to the struct that holds it. */
#define BANRYE_POINTER(target) BANRYE_TYPE('*', sizeof(void *), target, 0, 0, 0)
#define BANRYE_STRUCT(it, fields) BANRYE_TYPE('.', sizeof(it), fields, 0, 0, 0)
#define BANRYE_FIELD(it, field, type, rest) \
    BANRYE_TYPE('=', 0, type, "=" #field, __builtin_offsetof(__typeof__(it), field), rest)

#endif
#endif
