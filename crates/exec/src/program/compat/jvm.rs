//! Java's launcher loses each letter that the system's code page lacks, and a package or a class
//! may be named in Hangul.

use std::path::Path;

use banrye_code::{Lexeme, Rewrite};
use regex_lite::{Captures, Regex};

use super::rewritten;
use crate::program::build::Staged;

/// The names that make up the main class's are spelled in ASCII, in the code and in its files'.
pub fn with_ascii_main(staged: Staged) -> Staged {
    let names = Vec::from_iter(staged.main_class.split('.').filter(|name| !name.is_ascii()));
    if names.is_empty() {
        return staged;
    }
    let spelled = |name: &str| {
        let letters = name.chars().map(|letter| format!("_banrye{:06x}", u32::from(letter)));
        names.contains(&name).then(|| String::from_iter(letters))
    };
    let in_code = |it: Lexeme| spelled(it.text.trim_matches('`'));
    let respell = |path: &str| {
        let ends = ['.', '/', '\\'];
        let parts =
            path.split_inclusive(ends).map(|it| it.split_at(it.trim_end_matches(ends).len()));
        parts.map(|(name, end)| spelled(name).unwrap_or(name.into()) + end).collect::<String>()
    };
    let mut copy = rewritten(&staged, |text| Rewrite::new(text).replacing_tokens(in_code).text());
    copy.main_class = respell(&staged.main_class);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_respelled_in_code_and_paths_and_not_in_literals() {
        let text = "package `1가`; class 나 { 나 나다 = f(\"나\", '나'); } // 나";
        let staged = Staged {
            main_class: "1가.나".into(),
            ..Staged::of_files(&[("1가/나.java", text)])
        };
        let copy = with_ascii_main(staged);
        let [package, class] = ["_banrye000031_banrye00ac00", "_banrye00b098"];
        assert_eq!(copy.main_class, format!("{package}.{class}"));
        assert_eq!(copy.sources, [Path::new(&format!("{package}/{class}.java"))]);
        let code =
            format!("package {package}; class {class} {{ {class} 나다 = f(\"나\", '나'); }} // 나");
        assert_eq!(copy.files, [(copy.sources[0].clone(), code.into_bytes())]);
        assert_eq!(with_own_letters(&copy.main_class), "1가.나");
    }
}
