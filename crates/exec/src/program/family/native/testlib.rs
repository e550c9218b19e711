//! Programs that are written with `testlib.h`: validators, generators and checkers.

use super::includes::{Include, included, leading, without_comments};
use super::precompile::ALL_STANDARD;
use crate::program::build::Staged;
use crate::program::source::Source;

pub const HEADER: &str = "testlib.h";

/// The `#include` lines that a program starts with, as far as they are worth precompiling.
pub struct Opening<'a> {
    /// `testlib.h` is one of them.
    pub includes: Vec<Include<'a>>,
    pub testlib: Vec<u8>,
}

pub fn is_used(staged: &Staged) -> bool {
    included(&staged.text).any(|include| include.name == HEADER)
}

/// None unless a copy of `testlib.h` that is included early means the same as the header itself.
pub fn opening<'a>(staged: &'a Staged, source: &Source) -> Option<Opening<'a>> {
    // A program that is a folder finds its own headers before any on the include path.
    if staged.files.len() != 1 {
        return None;
    }
    let mut includes = library_headers(&staged.text, source);
    let at = includes.iter().position(|include| include.name == HEADER)?;
    // Other standard headers after it are quick, and each list of them would need its own entry.
    let then_all = includes.get(at + 1).is_some_and(|next| next.name == ALL_STANDARD);
    includes.truncate(at + 1 + usize::from(then_all));
    let testlib = std::fs::read(includes[at].find(source.folder(), source)?).ok()?;
    let text = String::from_utf8_lossy(&testlib);
    let stands_alone = included(&text).all(|it| !it.quoted);
    (stands_alone && has_guard(&text)).then_some(Opening { includes, testlib })
}

/// The program with its [`Source::prelude`] between `testlib.h` and its own text, whose lines keep their numbers.
/// None if some of that text comes before the header, and so may change what it means.
pub fn with_prelude(staged: &Staged, source: &Source) -> Option<Staged> {
    let prelude = source.prelude?;
    // The headers that it starts with keep their order, and never see the prelude's macros.
    let includes = library_headers(&staged.text, source);
    includes.iter().find(|include| include.name == HEADER)?;
    let includes: String = includes.iter().map(|include| format!("{include}\n")).collect();
    let head = format!("{includes}{prelude}\n#line 1\n");
    let mut staged = Staged { text: format!("{head}{}", staged.text), ..staged.clone() };
    let first = staged.files.iter_mut().find(|(name, _)| Some(name) == staged.sources.first());
    if let Some((_, content)) = first {
        content.splice(..0, head.bytes());
    }
    Some(staged)
}

/// What `text` includes first, as long as that is `testlib.h` or one of the compiler's headers.
fn library_headers<'a>(text: &'a str, source: &Source) -> Vec<Include<'a>> {
    let is_standard = |include: &Include| {
        !include.quoted
            && (include.name == ALL_STANDARD || !include.name.contains('/'))
            && include.find(source.folder(), source).is_none()
    };
    leading(text).take_while(|include| include.name == HEADER || is_standard(include)).collect()
}

fn has_guard(header: &str) -> bool {
    let first = Vec::from_iter(without_comments(header).take(6).map(|it| it.text));
    matches!(first[..], ["#", "ifndef", tested, "#", "define", defined] if tested == defined)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guard_comes_first_and_defines_what_it_tests() {
        assert!(has_guard("/* a */\n#ifndef A_\n# define A_\nint a;"));
        assert!(
            !has_guard("#ifndef A\n#define B\n") && !has_guard("int a;\n#ifndef A\n#define A\n")
        );
    }

    #[test]
    fn a_prelude_follows_the_leading_headers_and_moves_no_line() {
        let text = "#include <set>\n#include \"testlib.h\"\n#include \"own.h\"\n";
        let staged = Staged { text: text.into(), ..Staged::of_files(&[("Main.cpp", text)]) };
        let wrapped =
            with_prelude(&staged, &Source { prelude: Some("int early;"), ..Source::new("v.cpp") })
                .unwrap();
        let expected =
            format!("#include <set>\n#include \"testlib.h\"\nint early;\n#line 1\n{text}");
        assert_eq!(wrapped.files[0].1, expected.as_bytes());
    }
}
