//! The headers of a C or C++ program that are its own rather than the compiler's.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use banrye_base::fault::Kind;
use banrye_base::file;
use banrye_code::{Lexeme, Lexical, lex};
use regex_lite::Regex;

use crate::program::build::{Staged, search_path};
use crate::program::source::Source;

#[derive(Clone, Copy)]
pub struct Include<'a> {
    pub name: &'a str,
    pub quoted: bool,
}

impl<'a> Include<'a> {
    fn of(token: Lexeme<'a>) -> Option<Self> {
        let name = token.text.split(['<', '"', '>']).nth(1).filter(|it| !it.is_empty())?;
        (token.kind == Lexical::Include).then(|| Self { name, quoted: !token.text.contains('<') })
    }

    /// The file that it means in a file of the folder `from`, unless that is the compiler's own.
    pub fn find(&self, from: &Path, source: &Source) -> Option<PathBuf> {
        let near = [from, source.folder()].map(Path::to_owned).into_iter().filter(|_| self.quoted);
        let variables = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];
        (near.chain(source.include_folders.iter().cloned()))
            .chain(variables.into_iter().flat_map(search_path))
            .map(|folder| folder.join(self.name))
            .find(|path| path.is_file())
    }
}

impl fmt::Display for Include<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (open, close) = if self.quoted { ('"', '"') } else { ('<', '>') };
        write!(out, "#include {open}{}{close}", self.name)
    }
}

/// The text of each header that `source` reaches, directly or not, by its real path.
pub fn local_headers(source: &Source) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    let mut unread: Vec<PathBuf> = if source.path.is_dir() {
        source.files_within().collect()
    } else {
        vec![source.path.clone()]
    };
    while let Some(path) = unread.pop() {
        let Ok(real_path) = dunce::canonicalize(&path) else { continue };
        if found.contains_key(&real_path) {
            continue;
        }
        let Ok(text) = file::read_text(&path, Kind::Usage) else { continue };
        let folder = path.parent().unwrap_or(Path::new(""));
        unread.extend(included(&text).filter_map(|include| include.find(folder, source)));
        found.insert(real_path, text);
    }
    if let Ok(itself) = dunce::canonicalize(&source.path) {
        found.remove(&itself);
    }
    found
}

/// Whether the program may want a header from the folder that it was copied out of: whether it
/// includes anything by other than `<name>`.
pub fn may_look_beside(staged: &Staged) -> bool {
    static OTHERWISE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"#\s*include\s*[^<\s]|__has_include\s*\(\s*""#).expect("the pattern is fixed")
    });
    let mentions = |line: &str| line.contains("include") && OTHERWISE.is_match(line);
    staged.files.iter().any(|(_, bytes)| String::from_utf8_lossy(bytes).lines().any(mentions))
}

pub fn included(text: &str) -> impl Iterator<Item = Include<'_>> {
    let lines = text.lines().filter(|line| line.contains("include"));
    lines.filter_map(|line| Include::of(lex(line).next()?))
}

/// What `text` includes before it has anything else but comments.
pub fn leading(text: &str) -> impl Iterator<Item = Include<'_>> {
    without_comments(text).map_while(Include::of)
}

/// A comment that a backslash may continue stays, as what follows it may be no code.
pub fn without_comments(text: &str) -> impl Iterator<Item = Lexeme<'_>> {
    lex(text).filter(|it| it.kind != Lexical::Comment || it.text.trim_end().ends_with('\\'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_leading_includes_end_at_anything_but_a_comment() {
        let names = |text| leading(text).map(|it| it.name).collect::<Vec<_>>();
        assert_eq!(names("/*\n#include <a>\n*/ #include <b> // c\n#include\"d\""), ["b", "d"]);
        assert_eq!(names("#include <a>\n#define B\n#include <c>"), ["a"]);
        assert_eq!(names("#include <a>\n// \\\n#include <b>\n"), ["a"]);
    }
}
