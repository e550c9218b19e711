// As much of testlib's interface as the tests' validators use.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_
#include <cstdio>
#include <cstdlib>
#include <string>

inline void ensure(bool holds) {
    if (!holds) std::exit(3);
}
inline void registerValidation(int, char **) {}

struct pattern {
    std::string text;
    pattern(const std::string &text) : text(text) {}
    std::string src() const { return text; }
};

struct InStream {
    int peek() { return std::ungetc(std::getchar(), stdin); }
    bool eof() { return peek() == EOF; }
    void readSpace() { ensure(std::getchar() == ' '); }
    void readEoln() { ensure(std::getchar() == '\n'); }
    void readEof() { ensure(eof()); }

    std::string readToken() {
        std::string token;
        while (peek() > ' ') token += char(std::getchar());
        ensure(!token.empty());
        return token;
    }

    // Only a pattern such as `[a-z]{1,9}`.
    std::string readToken(const char *wanted, const char *name) { return readToken(pattern(wanted), name); }
    std::string readToken(const pattern &wanted, const char *) {
        char first, last;
        size_t least, most;
        std::sscanf(wanted.text.c_str(), "[%c-%c]{%zu,%zu}", &first, &last, &least, &most);
        std::string token = readToken();
        for (char letter : token) ensure(first <= letter && letter <= last);
        ensure(least <= token.size() && token.size() <= most);
        return token;
    }

    int readInt(int low, int high, const char *) {
        std::string token = readToken();
        long long value = std::atoll(token.c_str());
        ensure(std::to_string(value) == token && low <= value && value <= high);
        return int(value);
    }
};

static InStream inf;
#endif
