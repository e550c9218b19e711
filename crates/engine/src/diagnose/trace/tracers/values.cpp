// Put after tracer.h in C++: writes a value by what its type can do, so that no container's header
// is needed. It names no `value` or `first` of the library, which a macro may have renamed there.
// It is C++14, which is all that many a learner's MinGW has.
#include <type_traits>
#include <utility>

namespace banrye_values {

template <class...> struct Valid { using type = void; };

#define BANRYE_TRAIT(name, ...)                                       \
    template <class T, class = void> struct name : std::false_type {}; \
    template <class T> struct name<T, typename Valid<__VA_ARGS__>::type> : std::true_type {};

BANRYE_TRAIT(is_complete, decltype(sizeof(T)))
BANRYE_TRAIT(has_fields, decltype(std::declval<const T &>().banrye_fields(0)))
BANRYE_TRAIT(is_string, decltype(std::declval<const T &>().c_str()), typename T::traits_type)
BANRYE_TRAIT(is_adaptor, typename T::container_type, decltype(std::declval<T &>().pop()))
BANRYE_TRAIT(is_range, typename T::const_iterator, decltype(std::declval<const T &>().size()))
BANRYE_TRAIT(is_set, typename T::key_type)
BANRYE_TRAIT(is_map, typename T::mapped_type, typename T::value_type::second_type)
BANRYE_TRAIT(is_bitset, decltype(std::declval<const T &>().to_ullong()))
BANRYE_TRAIT(is_tuple, decltype(sizeof(std::tuple_size<T>)))

enum Kind {
    BANRYE_SCALAR, BANRYE_STRING, BANRYE_ARRAY, BANRYE_POINTER, BANRYE_RECORD,
    BANRYE_ADAPTOR, BANRYE_RANGE, BANRYE_BITSET, BANRYE_TUPLE, BANRYE_OPAQUE,
};
template <Kind> struct As {};

template <class T> constexpr Kind kind_of() {
    return std::is_arithmetic<T>() || std::is_enum<T>() ? BANRYE_SCALAR
           : is_string<T>()                             ? BANRYE_STRING
           : std::extent<T>() > 0                       ? BANRYE_ARRAY
           : std::is_pointer<T>()                       ? BANRYE_POINTER
           : has_fields<T>()                            ? BANRYE_RECORD
           : is_adaptor<T>()                            ? BANRYE_ADAPTOR
           : is_range<T>()                              ? BANRYE_RANGE
           : is_bitset<T>()                             ? BANRYE_BITSET
           : is_tuple<T>()                              ? BANRYE_TUPLE
                                                        : BANRYE_OPAQUE;
}

template <class T> constexpr bool is_list() {
    return std::is_array<T>() || std::is_pointer<T>() || is_adaptor<T>() ||
           (is_range<T>() && !is_string<T>());
}

template <class T> void write(const T &value, long room);

template <class T> void write_as(As<BANRYE_OPAQUE>, const T &, long) {
    banrye_token("~");
}

template <class T> void write_as(As<BANRYE_SCALAR>, const T &value, long) {
    using Plain = std::remove_cv_t<T>;
    char kind = std::is_same<Plain, bool>()   ? 'b'
                : std::is_same<Plain, char>() ? 'c'
                : std::is_floating_point<T>() ? 'f'
                : std::is_unsigned<T>()       ? 'u'
                                              : 'i';
    banrye_scalar(kind, (const void *)&value, sizeof value);
}

template <class T> void write_as(As<BANRYE_STRING>, const T &text, long) {
    banrye_token("\"");
    for (banrye_size at = 0; at < text.size() && at <= BANRYE_LONGEST_TEXT; at++) {
        const char letter[] = {static_cast<char>(text[at]), 0};
        banrye_put(*letter == '\t' ? "\\t" : *letter == '\n' ? "\\n" : *letter ? letter : "\\0");
    }
}

// The sizes end at a 0. Two follow the last that is given.
template <class T> void write_array(const T *items, const banrye_size *sizes, long room) {
    long count = banrye_open('[', sizes[0], sizes[1] || is_list<T>(), &room);
    for (long index = 0; index < count; index++) {
        if (sizes[1]) {
            write_array(items + index * sizes[1] * (sizes[2] ? sizes[2] : 1), sizes + 1, room);
        } else {
            write(items[index], room);
        }
    }
    banrye_close();
}

template <class T> void write_as(As<BANRYE_ARRAY>, const T &array, long room) {
    const banrye_size sizes[3] = {std::extent<T>()};
    write_array(+array, sizes, room);
}

template <class T> void follow(T *const &pointer, long room, std::true_type) {
    const banrye_size sizes[3] = {banrye_follow((const void *const *)&pointer, sizeof(T))};
    if (sizes[0] == 1 && std::is_class<T>()) {
        write(*pointer, room);
    } else if (sizes[0]) {
        write_array(pointer, sizes, room);
    }
}

template <class T> void follow(T *, long, std::false_type) {
    banrye_token("~");
}

template <class T> void write_as(As<BANRYE_POINTER>, T *const &pointer, long room) {
    follow(pointer, room, std::integral_constant<bool, std::is_object<T>{} && is_complete<T>{}>());
}

template <class T> void write_as(As<BANRYE_RECORD>, const T &record, long room) {
    banrye_token(".");
    banrye.depth++;
    record.banrye_fields(room);
    banrye_close();
}

template <class T> void write_item(const T &pair, long room, std::true_type) {
    write(std::get<0>(pair), room);
    write(std::get<1>(pair), room);
}

template <class T> void write_item(const T &item, long room, std::false_type) {
    write(item, room);
}

template <class T> void write_as(As<BANRYE_RANGE>, const T &range, long room) {
    using Item = typename T::value_type;
    char opener = is_map<T>() ? ':' : is_set<T>() ? '{' : '[';
    long count = banrye_open(opener, range.size(), is_list<Item>(), &room);
    for (auto item = range.begin(); count-- > 0; ++item) {
        write_item<Item>(*item, room, is_map<T>());
    }
    banrye_close();
}

template <class T> void write_as(As<BANRYE_BITSET>, const T &bits, long room) {
    for (long index = 0, count = banrye_open('[', bits.size(), false, &room); index < count;) {
        banrye_token(bits[index++] ? "=1" : "=0");
    }
    banrye_close();
}

template <class T, banrye_size... Index>
void write_tuple(const T &tuple, long room, std::index_sequence<Index...>) {
    using std::get;
    room *= sizeof...(Index);
    banrye_open('(', sizeof...(Index), false, &room);
    const int in_order[] = {0, (write(get<Index>(tuple), room), 0)...};
    (void)in_order;
    banrye_close();
}

template <class T> void write_as(As<BANRYE_TUPLE>, const T &tuple, long room) {
    write_tuple(tuple, room, std::make_index_sequence<std::tuple_size<T>{}>());
}

// A stack or a queue keeps its items in a member that only a derived class may name.
template <class T> struct Opened : T {
    static const typename T::container_type &items(const T &adaptor) {
        return adaptor.*&Opened::c;
    }
};

template <class T> void write_as(As<BANRYE_ADAPTOR>, const T &adaptor, long room) {
    write(Opened<T>::items(adaptor), room);
}

template <class T> void write(const T &value, long room) {
    constexpr Kind kind = kind_of<T>();
    if (kind == BANRYE_SCALAR || kind == BANRYE_STRING || !banrye_is_too_much()) {
        write_as(As<kind>(), value, room);
    }
}

} // namespace banrye_values

template <class T> int banrye_show(int variable, const T &value) {
    banrye_values::write(value, BANRYE_ROOM);
    return banrye_record(variable);
}

template <class T>
int banrye_show_array(int variable, const T *items, banrye_size outer, banrye_size middle,
                      banrye_size inner) {
    const banrye_size sizes[5] = {outer, middle, inner};
    // A function that is given the array sees only a pointer. It may outlive the array, and so
    // only what can be read from any bytes is followed.
    if (std::is_trivial<T>()) {
        banrye_size count = outer * (middle ? middle : 1) * (inner ? inner : 1);
        banrye_know((const void *)items, count * sizeof(T));
    }
    banrye_values::write_array(items, sizes, BANRYE_ROOM);
    return banrye_record(variable);
}

template <class T> int banrye_result(const T &value) {
    return banrye_show(-1, value);
}

template <class T> void banrye_field(const char *name, const T &value, long room) {
    banrye_token(name);
    banrye_values::write(value, room);
}

template <class T> T *banrye_new(banrye_size count, T *start) {
    return static_cast<T *>(banrye_know(start, count * sizeof(T)));
}

template <class T> T *banrye_delete(T *start) {
    return static_cast<T *>(banrye_know(start, 0));
}
