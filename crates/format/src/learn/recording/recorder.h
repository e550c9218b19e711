// Compiled between testlib.h and a validator. It stands in for `inf`, and leaves each read to
// testlib. Where a run finds the file `banrye-record`, it also prints a line for each read, which
// src/learn/recording/reads.rs reads.

#include <unwind.h>

#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>

namespace banrye_recorder {

inline bool is_on() {
    static const bool has_file = std::remove("banrye-record") == 0;
    return has_file;
}

inline void add_frame(std::uint64_t &site, std::uintptr_t return_address) {
    // From a fixed point, since the program may be loaded elsewhere in each run.
    const std::uint64_t address = return_address - reinterpret_cast<std::uintptr_t>(&add_frame);
    const std::uint64_t own_code = 1 << 26;
    if (address + own_code < 2 * own_code) site = site * 0x9e3779b97f4a7c15 + address;
}

#ifdef _WIN64
// An older MinGW's unwinder gives no addresses. <windows.h> would bring macros into the validator.
extern "C" unsigned short banrye_capture(unsigned, unsigned, std::uintptr_t *, void *)
    __asm__("RtlCaptureStackBackTrace");

inline void add_frames(std::uint64_t &site) {
    std::uintptr_t frames[62];
    for (int at = 0, count = banrye_capture(0, 62, frames, nullptr); at < count; ++at) {
        add_frame(site, frames[at]);
    }
}
#else
inline void add_frames(std::uint64_t &site) {
    const auto visit = [](_Unwind_Context *frame, void *hash) {
        add_frame(*static_cast<std::uint64_t *>(hash), _Unwind_GetIP(frame));
        return _URC_NO_REASON;
    };
    _Unwind_Backtrace(visit, &site);
}
#endif

// The whole call stack names a read, so that a helper that is called twice makes two of them.
inline void begin(char kind, long long count) {
    std::uint64_t site = 0;
    add_frames(site);
    std::printf("\n%llu\t%c\t%lld", static_cast<unsigned long long>(site), kind, count);
}

inline void put(const char *text) {
    std::putchar('\t');
    for (; *text; ++text) {
        if (static_cast<unsigned char>(*text) >= ' ') std::putchar(*text);
    }
}
inline void put(const std::string &text) { put(text.c_str()); }
inline void put(const pattern &wanted) { put(wanted.src()); }
inline void put(int value) { std::printf("\t%d", value); }
inline void put(unsigned value) { std::printf("\t%u", value); }
inline void put(long value) { std::printf("\t%ld", value); }
inline void put(unsigned long value) { std::printf("\t%lu", value); }
inline void put(long long value) { std::printf("\t%lld", value); }
inline void put(unsigned long long value) { std::printf("\t%llu", value); }
inline void put(double value) { std::printf("\t%.9f", value); }
inline void put(long double value) { put(static_cast<double>(value)); }

inline void put_all() {}
template <class First, class... Rest>
void put_all(const First &first, const Rest &...rest) {
    put(first);
    put_all(rest...);
}

// Given a text, testlib compiles its pattern anew for each word, which is most of a validator's time.
template <class Pattern>
const Pattern &compiled(const std::string &text) {
    enum { KEPT = 8 };
    static std::string texts[KEPT];
    static const Pattern *patterns[KEPT];
    static unsigned count;
    for (unsigned at = 0; at < KEPT; ++at) {
        if (patterns[at] && texts[at] == text) return *patterns[at];
    }
    const unsigned at = count++ % KEPT;
    delete patterns[at];
    texts[at] = text;
    return *(patterns[at] = new Pattern(text));
}

// `Stream` is a parameter so that only the methods that the validator calls need exist.
template <class Stream>
struct Recorder {
    Stream &stream;

    operator Stream &() const { return stream; }

#define BANRYE_METHOD(method, note)                  \
    template <class... Arguments>                    \
    decltype(auto) method(Arguments... arguments) {  \
        if (is_on()) { note; }                       \
        return stream.method(arguments...);          \
    }
#define BANRYE_READS(kind, one, many)                                   \
    BANRYE_METHOD(one, (begin(kind, -1), put_all(arguments...)))        \
    template <class... Arguments>                                       \
    decltype(auto) many(long long count, Arguments... arguments) {      \
        if (is_on()) begin(kind, count), put_all(arguments...);         \
        return stream.many(count, arguments...);                        \
    }
#define BANRYE_MATCHES(kind, one, many)                             \
    BANRYE_READS(kind, one, many)                                   \
    template <class... Rest>                                        \
    decltype(auto) one(const char *text, Rest... rest) {            \
        if (is_on()) begin(kind, -1), put_all(text, rest...);       \
        return stream.one(compiled<pattern>(text), rest...);        \
    }

    BANRYE_READS('n', readInt, readInts)
    BANRYE_READS('n', readInteger, readIntegers)
    BANRYE_READS('n', readLong, readLongs)
    BANRYE_READS('n', readUnsignedLong, readUnsignedLongs)
    BANRYE_READS('r', readDouble, readDoubles)
    BANRYE_READS('r', readReal, readReals)
    BANRYE_READS('r', readStrictDouble, readStrictDoubles)
    BANRYE_READS('r', readStrictReal, readStrictReals)
    BANRYE_MATCHES('w', readToken, readTokens)
    BANRYE_MATCHES('w', readWord, readWords)
    BANRYE_MATCHES('l', readLine, readLines)
    BANRYE_MATCHES('l', readString, readStrings)
    BANRYE_METHOD(readEoln, begin('e', -1))
    BANRYE_METHOD(readEof, )
    BANRYE_METHOD(readSpace, )
    BANRYE_METHOD(readChar, )
    BANRYE_METHOD(curChar, )
    BANRYE_METHOD(nextChar, )
    BANRYE_METHOD(skipChar, )
    BANRYE_METHOD(unreadChar, )
    BANRYE_METHOD(skipBlanks, )
    BANRYE_METHOD(eof, )
    BANRYE_METHOD(eoln, )
    BANRYE_METHOD(seekEof, )
    BANRYE_METHOD(seekEoln, )
    BANRYE_METHOD(setTestCase, )
    BANRYE_METHOD(ensuref, )
    BANRYE_METHOD(quitf, )

#undef BANRYE_MATCHES
#undef BANRYE_READS
#undef BANRYE_METHOD
};

static Recorder<decltype(inf)> recorder{inf};

}  // namespace banrye_recorder

#define inf (::banrye_recorder::recorder)
