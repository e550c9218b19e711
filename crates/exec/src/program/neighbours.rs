//! The modules that a program imports from its own folder. C's headers are the compiler's to find.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use banrye_base::fault::Kind;
use banrye_base::file;
use regex_lite::Regex;

use super::source::Source;

/// More than any one program is written in.
const MOST: usize = 200;
const EXTENSIONS: [&str; 7] = ["py", "js", "cjs", "mjs", "json", "java", "rs"];
/// A learner's `queue.py` is a solution to another problem, and must not hide the library's.
const PYTHONS_OWN: &str = "array bisect calendar collections copy datetime decimal fractions functools \
    heapq io itertools math numbers operator os queue random re statistics string sys time typing";

/// Those that it names, directly or not. None is outside its folder, and a folder has none.
pub fn neighbours(source: &Source) -> BTreeSet<PathBuf> {
    let is_module = |path: &PathBuf| {
        path.is_file()
            && *path != source.path
            && EXTENSIONS.iter().any(|it| path.extension() == Some(it.as_ref()))
    };
    let (mut found, mut unread) = (BTreeSet::new(), vec![source.path.clone()]);
    while let Some(path) = unread.pop().filter(|_| found.len() < MOST) {
        for named in named_by(&path, source) {
            let package = Source::new(&named);
            let files = package.files_within().take(MOST).chain([named]);
            unread.extend(files.filter(|it| is_module(it) && found.insert(it.clone())));
        }
    }
    found
}

/// The files and folders that a file of the program may mean, whether or not they are there.
fn named_by(path: &Path, source: &Source) -> Vec<PathBuf> {
    let text = || file::read_text(path, Kind::Usage).unwrap_or_default();
    let (names, from, endings): (_, _, &[&str]) = match path.extension().and_then(|it| it.to_str())
    {
        Some("py" | "py3") => (python_modules(&text()), source.path.as_path(), &[".py", ""]),
        Some("js" | "cjs" | "mjs") => (
            matches(r#"(?:require|from|import)\s*\(?\s*["'`]\./([^"'`\n]+)"#, &text()),
            path,
            &["", ".js", ".json"],
        ),
        Some("java") => (matches(r"\b([A-Z]\w*)\b", &text()), path, &[".java"]),
        Some("rs") => (matches(r"\bmod\s+(\w+)\s*;", &text()), path, &[".rs", ""]),
        _ => return Vec::new(),
    };
    let stays_inside = |name: &&String| {
        !name.is_empty()
            && Path::new(name).components().all(|it| matches!(it, Component::Normal(_)))
    };
    let files = names
        .iter()
        .filter(stays_inside)
        .flat_map(|name| endings.iter().map(move |it| format!("{name}{it}")));
    files.map(|name| from.with_file_name(name)).collect()
}

/// Of `import a.b as c, d` these are `a` and `d`, and of `from a import b, c` only `a`.
fn python_modules(text: &str) -> BTreeSet<String> {
    let lists = matches(r"(?m)(?:^|[;:])[ \t]*(?:from|import)[ \t]+([\w., \t]+)", text);
    let modules =
        lists.iter().flat_map(|list| list.split(" import").take(1).flat_map(|it| it.split(',')));
    let names = modules.filter_map(|module| module.trim().split(['.', ' ']).next());
    names.filter(|name| !PYTHONS_OWN.split(' ').any(|own| own == *name)).map(String::from).collect()
}

/// What the pattern's one group matches.
fn matches(pattern: &str, text: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).expect("the patterns are fixed");
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn pythons_imports_name_their_top_modules_but_for_the_librarys() {
        let text = "import sys, a.b as c, d\nfrom queue import e\nif 1: from f.g import h, i  # import j\n";
        assert_eq!(Vec::from_iter(super::python_modules(text)), ["a", "d", "f"]);
    }
}
