//! Java's launcher loses each letter that the system's code page lacks, and a package or a class
//! may be named in Hangul.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::rewritten;
use crate::program::build::Staged;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let skipped =
        r#"//[^\n]*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"#;
    Regex::new(&format!(r"{skipped}|[\w$\x{{80}}-\x{{10FFFF}}]+")).expect("the pattern is fixed")
});

/// The names that make up the main class's are spelled in ASCII, in the code and in its files'.
pub fn with_ascii_main(staged: Staged) -> Staged {
    let names = Vec::from_iter(staged.main_class.split('.').filter(|name| !name.is_ascii()));
    if names.is_empty() {
        return staged;
    }
    let spelled = |it: &Captures| match names.contains(&&it[0]) {
        true => it[0].chars().map(|letter| format!("_banrye{:06x}", u32::from(letter))).collect(),
        false => it[0].to_owned(),
    };
    let respell = |text: &str| TOKEN.replace_all(text, spelled).into_owned();
    let mut copy =
        Staged { main_class: respell(&staged.main_class), ..rewritten(&staged, respell) };
    for path in copy.sources.iter_mut().chain(copy.files.iter_mut().map(|(path, _)| path)) {
        *path = Path::new(&respell(&path.to_string_lossy())).into();
    }
    copy
}

/// Undoes that spelling in a compiler's `words`.
pub fn with_own_letters(words: &str) -> String {
    let letter = |it: &Captures| {
        String::from_iter(u32::from_str_radix(&it[1], 16).ok().and_then(char::from_u32))
    };
    let spelled = Regex::new(r"_banrye([\da-f]{6})").expect("the pattern is fixed");
    spelled.replace_all(words, letter).into_owned()
}
