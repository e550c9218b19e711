//! C and C++, token by token. No line moves.

use banrye_code::{Lexeme, Lexical, Rewrite, lex};
use regex_lite::{Captures, Regex};

/// Before a name, it makes one that no header knows, and that the program may still define itself.
pub const UNKNOWN: &str = "banrye_linux_";

/// A judge's compiler has none of these.
const WINDOWS_ONLY: &str = r"_?_?WIN(?:32|64)(?:__)?|__MINGW(?:32|64)__|__int64|_getchar_nolock|_?itoa|_?strrev|_?strupr|_?strlwr";
pub const CHECKED_FUNCTIONS: &str =
    r"(?:[fs]?scanf|[fs]?printf|gets|fopen|freopen|_itoa|strn?cpy|strn?cat|strtok)_s";
const WINDOWS_HEADERS: &str = r"(?i:windows|conio|intrin|io|direct|tchar)\.h";

/// The functions and limits of `long`, and those of `long long`.
const WIDER: [(&str, &str); 17] = [
    ("LONG_MAX", "__LONG_LONG_MAX__"),
    ("LONG_MIN", "(-__LONG_LONG_MAX__ - 1)"),
    ("ULONG_MAX", "(~0ULL)"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("ldiv", "lldiv"),
    ("ldiv_t", "lldiv_t"),
    ("lrint", "llrint"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_parityl", "__builtin_parityll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];
/// Types that glibc's headers define.
const SHORTHANDS: [(&str, &str); 3] =
    [("uint", "unsigned"), ("ulong", "__typeof__(0ULL)"), ("ushort", "unsigned short")];
const SPECIFIERS: [&str; 7] = ["long", "unsigned", "signed", "int", "double", "const", "volatile"];

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is fixed")
}

/// What only Windows has is unknown, and what only glibc has takes its nearest name.
pub fn with_linux_names(text: &str) -> String {
    let windows_only = regex(&format!("^(?:{WINDOWS_ONLY}|{CHECKED_FUNCTIONS})$"));
    let windows_header = regex(&format!("<({WINDOWS_HEADERS}>)"));
    let unlocked = regex("^(f?(?:get|put)(?:c|s|char)|fread|fwrite|fflush)_unlocked$");
    // To glibc the I is a flag, and 64 a width.
    let windows_format = regex(r"(%[-+#0]*)I(64[diuxXo])");
    let change = |Lexeme { kind, text, .. }| match kind {
        Lexical::Include => Some(windows_header.replace(text, format!("<{UNKNOWN}$1")).into()),
        Lexical::String if is_plain(text) => Some(windows_format.replace_all(text, "$1$2").into()),
        Lexical::Word if windows_only.is_match(text) => Some(format!("{UNKNOWN}{text}")),
        Lexical::Word => Some(unlocked.captures(text)?[1].into()),
        _ => None,
    };
    Rewrite::new(text).replacing_tokens(change).text()
}

/// A raw string is a text to print, and no format.
fn is_plain(string: &str) -> bool {
    string.starts_with('"')
}

/// `long` has 64 bits, with its literals, formats, functions and limits.
pub fn with_linux_types(text: &str, is_cpp: bool) -> String {
    let literal = regex(r"^((?:0[xX][\da-fA-F']+|(?:0[bB])?[\d']+)[uU]?)([lL])([uU]?)$");
    let format = regex(r"%%|(%[-+ #0]*[*\d.]*l)([diuxXo])");
    let is_declared = |name: &str| {
        regex(&format!(r"\b(?:using|define)\s+{name}\b|\btypedef\b[^;]*\b{name}\s*[;,]"))
            .is_match(text)
    };
    let shorthands =
        SHORTHANDS.iter().filter(|(name, _)| text.contains(name) && !is_declared(name));
    let names = Vec::from_iter(WIDER.iter().chain(shorthands));
    let wide_format = |it: &Captures| match it.get(1) {
        Some(head) => format!("{}l{}", head.as_str(), &it[2]),
        None => it[0].into(),
    };
    let change = |Lexeme { kind, text, .. }| match kind {
        Lexical::String if is_plain(text) => Some(format.replace_all(text, wide_format).into()),
        Lexical::Number => Some(literal.replace(text, "$1$2$2$3").into()),
        _ => names.iter().find(|(name, _)| *name == text).map(|(_, wide)| (*wide).into()),
    };
    let mut rewrite = Rewrite::new(text).replacing_tokens(change);
    let tokens = Vec::from_iter(lex(text));
    let is_one_type = |one: &Lexeme, next: &Lexeme| {
        one.is_in_directive == next.is_in_directive
            && [one, next].iter().all(|it| SPECIFIERS.contains(&it.text))
    };
    for specifiers in tokens.chunk_by(is_one_type) {
        let mut sizes = specifiers.iter().filter(|it| ["long", "double"].contains(&it.text));
        if let (Some(long @ Lexeme { text: "long", .. }), None) = (sizes.next(), sizes.next()) {
            // A cast such as `long(x)` needs a type of one word.
            let is_called = text[long.range().end..].trim_ascii_start().starts_with('(');
            let is_cast = is_cpp && specifiers.len() == 1 && is_called;
            rewrite.splice(long.range(), if is_cast { "decltype(0LL)" } else { "long long" });
        }
    }
    rewrite.text()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_is_widened_wherever_it_stands_alone() {
        for (narrow, wide) in [
            ("long a; unsigned long\nint b;", "long long a; unsigned long long\nint b;"),
            ("1L << 40 | 0xFul | 1'0LU", "1LL << 40 | 0xFull | 1'0LLU"),
            (r#"scanf("%ld %5lu%%ld %lf")"#, r#"scanf("%lld %5llu%%ld %lf")"#),
            ("long(x) + stol(s)", "decltype(0LL)(x) + stoll(s)"),
            ("uint n;", "unsigned n;"),
            ("#define L long\ndouble d;", "#define L long long\ndouble d;"),
            ("const long (*f)(long /**/);", "const long long (*f)(long long /**/);"),
        ] {
            assert_eq!(with_linux_types(narrow, true), wide);
        }
    }

    #[test]
    fn all_else_stays() {
        for text in [
            "long long a; long int long b; long double c; int belong, longest, int_long;",
            r#"1LL, 1.5L, 1e5L, a1L, "long 1L %lld", '"', /* long */ x // long"#,
            "#include <long>\ntypedef unsigned uint; uint n;",
            r#"R"(long "%ld" 1L)""#,
        ] {
            assert_eq!(with_linux_types(text, true), text);
        }
    }

    #[test]
    fn what_only_windows_has_is_unknown() {
        let text = "#include <conio.h>\n#ifdef _WIN32\nscanf_s(\"%I64d\"); getchar_unlocked();";
        let expected = "#include <!conio.h>\n#ifdef !_WIN32\n!scanf_s(\"%64d\"); getchar();";
        assert_eq!(with_linux_names(text), expected.replace('!', UNKNOWN));
    }
}
