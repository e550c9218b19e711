// Put after tracer.h in C++: writes a value by what its type can do, so that no container's header
// is needed. It names no `value` or `first` of the library, which a macro may have renamed there.
#include <type_traits>
#include <utility>

namespace banrye_values {

#define BANRYE_TRAIT(name, ...)                                  \
    template <class T, class = void> constexpr bool name = false; \
    template <class T> constexpr bool name<T, std::void_t<__VA_ARGS__>> = true;

BANRYE_TRAIT(is_complete, decltype(sizeof(T)))
BANRYE_TRAIT(has_fields, decltype(std::declval<const T &>().banrye_fields(0)))
BANRYE_TRAIT(is_string, decltype(std::declval<const T &>().c_str()), typename T::traits_type)
BANRYE_TRAIT(is_adaptor, typename T::container_type, decltype(std::declval<T &>().pop()))
BANRYE_TRAIT(is_range, typename T::const_iterator, decltype(std::declval<const T &>().size()))
BANRYE_TRAIT(is_set, typename T::key_type)
BANRYE_TRAIT(is_map, typename T::mapped_type, typename T::value_type::second_type)
BANRYE_TRAIT(is_bitset, decltype(std::declval<const T &>().to_ullong()))
BANRYE_TRAIT(is_tuple, decltype(sizeof(std::tuple_size<T>)))

template <class T>
constexpr bool is_list = std::is_array_v<T> || std::is_pointer_v<T> ||
                         is_adaptor<T> || (is_range<T> && !is_string<T>);

template <class T> void write(const T &value, long room);

template <class T> void write_scalar(const T &value) {
    using Plain = std::remove_cv_t<T>;
    char kind = std::is_same_v<Plain, bool>   ? 'b'
                : std::is_same_v<Plain, char> ? 'c'
                : std::is_floating_point_v<T> ? 'f'
                : std::is_unsigned_v<T>       ? 'u'
                                              : 'i';
    banrye_scalar(kind, (const void *)&value, sizeof value);
}

template <class T> void write_string(const T &text) {
    banrye_token("\"");
    for (banrye_size at = 0; at < text.size() && at <= BANRYE_LONGEST_TEXT; at++) {
        const char letter[] = {static_cast<char>(text[at]), 0};
        banrye_put(*letter == '\t' ? "\\t" : *letter == '\n' ? "\\n" : *letter ? letter : "\\0");
    }
}

// The sizes end at a 0. Two follow the last that is given.
template <class T> void write_array(const T *items, const banrye_size *sizes, long room) {
    long count = banrye_open('[', sizes[0], sizes[1] || is_list<T>, &room);
    for (long index = 0; index < count; index++) {
        if (sizes[1]) {
            write_array(items + index * sizes[1] * (sizes[2] ? sizes[2] : 1), sizes + 1, room);
        } else {
            write(items[index], room);
        }
    }
    banrye_close();
}

template <class T> void write_pointer(T *const &pointer, long room) {
    if constexpr (std::is_object_v<T> && is_complete<T>) {
        const banrye_size sizes[3] = {banrye_follow((const void *const *)&pointer, sizeof(T))};
        if (sizes[0] == 1 && std::is_class_v<T>) {
            write(*pointer, room);
        } else if (sizes[0]) {
            write_array(pointer, sizes, room);
        }
    } else {
        banrye_token("~");
    }
}

template <class T> void write_range(const T &range, long room) {
    using Item = typename T::value_type;
    char opener = is_map<T> ? ':' : is_set<T> ? '{' : '[';
    long count = banrye_open(opener, range.size(), is_list<Item>, &room);
    for (auto item = range.begin(); count-- > 0; ++item) {
        if constexpr (is_map<T>) {
            const auto &[key, mapped] = *item;
            write(key, room);
            write(mapped, room);
        } else {
            write<Item>(*item, room);
        }
    }
    banrye_close();
}

template <class T, banrye_size... Index>
void write_tuple(const T &tuple, long room, std::index_sequence<Index...>) {
    using std::get;
    room *= sizeof...(Index);
    banrye_open('(', sizeof...(Index), false, &room);
    (write(get<Index>(tuple), room), ...);
    banrye_close();
}

// A stack or a queue keeps its items in a member that only a derived class may name.
template <class T> struct Opened : T {
    static const typename T::container_type &items(const T &adaptor) {
        return adaptor.*&Opened::c;
    }
};

template <class T> void write(const T &value, long room) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        write_scalar(value);
    } else if constexpr (is_string<T>) {
        write_string(value);
    } else if (banrye_is_too_much()) {
        return;
    } else if constexpr (std::extent_v<T> > 0) {
        const banrye_size sizes[3] = {std::extent_v<T>};
        write_array(+value, sizes, room);
    } else if constexpr (std::is_pointer_v<T>) {
        write_pointer(value, room);
    } else if constexpr (has_fields<T>) {
        banrye_token(".");
        banrye.depth++;
        value.banrye_fields(room);
        banrye_close();
    } else if constexpr (is_adaptor<T>) {
        write(Opened<T>::items(value), room);
    } else if constexpr (is_range<T>) {
        write_range(value, room);
    } else if constexpr (is_bitset<T>) {
        for (long index = 0, count = banrye_open('[', value.size(), false, &room); index < count;) {
            banrye_token(value[index++] ? "=1" : "=0");
        }
        banrye_close();
    } else if constexpr (is_tuple<T>) {
        write_tuple(value, room, std::make_index_sequence<std::tuple_size_v<T>>());
    } else {
        banrye_token("~");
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
    if (std::is_trivial_v<T>) {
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
