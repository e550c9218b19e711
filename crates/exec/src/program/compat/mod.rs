//! Makes a program that was written for a judge's Linux act on Windows as it does there.
//!
//! Its copy in the build folder is rewritten, line for line, and a script is started through an
//! [`Adapter`]. macOS needs only a larger stack, and Linux only a JVM's driver for a function.

mod adapter;
mod headers;
mod jvm;
mod native;
mod refusal;

use std::borrow::Cow;
use std::sync::LazyLock;

pub use adapter::Adapter;
use banrye_base::text::{Message, message};
pub use headers::reachable;
pub use refusal::{linux_only, visual_studio_only};
use regex_lite::Regex;

use super::build::{CompileError, Staged};
use super::language::{Family, Language};

/// Laid over the table of languages.
pub const LANGUAGES: &str = if cfg!(windows) {
    include_str!("windows.toml")
} else if cfg!(target_os = "macos") {
    include_str!("macos.toml")
} else {
    ""
};

/// For C's own `printf` and `scanf` in place of Microsoft's, and for testlib to expect LF.
pub const C_FLAGS: &[&str] =
    if cfg!(windows) { &["-D__USE_MINGW_ANSI_STDIO=1", "-DFOR_LINUX"] } else { &[] };

/// What to build in place of a program.
pub struct Copies {
    pub faithful: Staged,
    /// For when that one is refused: with fewer changes, and what its author is then to know.
    pub plainer: Option<(Staged, Message)>,
}

pub fn copies(staged: Staged, language: &Language) -> Copies {
    if !cfg!(windows) {
        return Copies { faithful: staged, plainer: None };
    }
    let staged = rewritten(&staged, |text| with_own_devices(text).into_owned());
    if language.family != Family::C {
        return Copies { faithful: jvm::with_ascii_main(staged), plainer: None };
    }
    let plain = rewritten(&staged, native::with_linux_names);
    let is_cpp = staged.sources.iter().any(|it| it.extension().is_some_and(|it| it != "c"));
    let faithful = rewritten(&plain, |text| native::with_linux_types(text, is_cpp));
    let remark = message!(
        "On Windows `long` has 32 bits, and on the judge 64. banrye could not widen it in this \
         program, so large values may differ here. Write `long long`.",
        "long은 Windows에서 32비트이고 채점 사이트에서는 64비트입니다. 이 코드에서는 long을 넓혀 줄 수 \
         없어서 큰 값의 결과가 다를 수 있습니다. long long을 쓰세요."
    );
    Copies { plainer: (plain.files != faithful.files).then_some((plain, remark)), faithful }
}

/// As if the compiler had seen the user's own names.
pub fn with_own_names(error: CompileError) -> CompileError {
    CompileError {
        words: jvm::with_own_letters(&error.words.replace(native::UNKNOWN, "")),
        ..error
    }
}

/// The text with `/dev/stdin` and its kin as they are found from the scratch folder. The shell's
/// `pause` and `cls` go too: Linux has neither, and carries on.
pub fn with_own_devices(text: &str) -> Cow<'_, str> {
    static NAMED: LazyLock<Regex> = LazyLock::new(|| {
        let device = r"/dev/(?:std(?:in|out|err)|null|fd/[012])|/proc/self/fd/[012]";
        let command = r#"(?<call>\bsystem\s*\(\s*["'])(?i:pause|cls)\b[^"'\n]*"#;
        Regex::new(&format!(r#"(?<quote>["'`])(?<device>{device})\b|{command}"#))
            .expect("the pattern is fixed")
    });
    if !cfg!(windows) {
        return text.into();
    }
    NAMED.replace_all(text, |found: &regex_lite::Captures| {
        let Some(device) = found.name("device") else { return format!("{}rem", &found["call"]) };
        // Two slashes, so that the usual path keeps its length, and its line its columns.
        let own = match device.as_str().rsplit('/').next() {
            Some("stdin" | "0") => "dev//stdin",
            Some("stdout" | "1") => "dev//stdout",
            Some("stderr" | "2") => "dev//stderr",
            _ => "NUL",
        };
        format!("{}{own}", &found["quote"])
    })
}

/// Its `text` stays the user's own, as that is what findings quote and edits change.
fn rewritten(staged: &Staged, rewrite: impl Fn(&str) -> String) -> Staged {
    let mut staged = staged.clone();
    for (name, bytes) in &mut staged.files {
        if let Some(text) = str::from_utf8(bytes).ok().filter(|_| staged.sources.contains(name)) {
            *bytes = rewrite(text).into_bytes();
        }
    }
    staged
}
