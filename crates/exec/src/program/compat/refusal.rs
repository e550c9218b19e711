//! Compile errors that come of the difference between Linux and Windows.

use banrye_base::fault::{Fault, Kind};
use banrye_base::text::{Message, message};
use regex_lite::Regex;

use super::native::{CHECKED_FUNCTIONS, UNKNOWN};

const HEADERS: &str = r"(?:sys/(?:mman|resource|wait|syscall|ioctl|uio|times|sysinfo)|alloca|endian|byteswap|execinfo|ucontext)\.h";
const FUNCTIONS: &str = "syscall|fork|sbrk|alarm|strsep|strndup|strcasestr|stpcpy|memmem|bzero|s?random|[dls]rand48|qsort_r|__libc_start_main";

/// The program needs a header or a function that the judge's library has, and Windows's does not.
pub fn linux_only(said: &str) -> Option<Fault> {
    let patterns = [
        format!(r"error: '?({HEADERS})'?:? (?:No such file|file not found)"),
        format!(r"[`'‘]({FUNCTIONS})['’] was not declared"),
        format!(
            r"(?:undefined reference to|error: implicit declaration of function) [`'‘]({FUNCTIONS}|getline|getdelim)['’]"
        ),
    ];
    let pattern = Regex::new(&patterns.join("|")).expect("the pattern is fixed");
    let name = pattern.captures(said).filter(|_| cfg!(windows))?.iter().flatten().nth(1)?.as_str();
    let message = message!(
        "a program uses `{name}`, which Linux has and Windows does not; a judge may well take it",
        "Linux에만 있는 기능(`{name}`)을 쓰는 프로그램이라 Windows에서는 채점할 수 없습니다. 채점 \
         사이트에서는 문제가 없을 수 있습니다"
    );
    Some(Fault::new(Kind::Toolchain, message).with_help(message!(
        "Do without it while you test, or run banrye inside WSL.",
        "검사하는 동안만 그 부분을 표준 함수로 바꾸거나, WSL 안에서 banrye를 실행하세요."
    )))
}

/// The reason, on any system, where the compiler does not know `scanf_s` or one of its kin.
pub fn visual_studio_only(said: &str) -> Option<Message> {
    let unknown =
        format!("(?:error: |undefined )[^`'‘\n]*[`'‘](?:{UNKNOWN})?({CHECKED_FUNCTIONS})['’]");
    let name = Regex::new(&unknown).expect("the pattern is fixed").captures(said)?.get(1)?.as_str();
    let plain = name.trim_end_matches("_s");
    Some(message!(
        "only Visual Studio has `{name}`, and a judge does not. Write `{plain}`, with no size \
         argument; Visual Studio takes it after `#define _CRT_SECURE_NO_WARNINGS`",
        "`{name}` 함수는 Visual Studio에만 있고 채점 사이트에는 없습니다. 크기 인자를 빼고 `{plain}` \
         함수를 쓰세요. Visual Studio에서는 맨 위에 `#define _CRT_SECURE_NO_WARNINGS`를 적으면 됩니다"
    ))
}
