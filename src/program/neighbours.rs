//! The modules that a program imports from its own folder. C's headers are the compiler's to find.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use regex_lite::Regex;

use super::source::Source;
use crate::fault::Kind;
use crate::file;

/// More than any one program is written in.
const MOST: usize = 200;

/// Those that it names, directly or not. None is outside its folder, and a folder has none.
pub fn neighbours(source: &Source) -> BTreeSet<PathBuf> {
    let (mut found, mut unread) = (BTreeSet::new(), vec![source.path.clone()]);
    while let Some(path) = unread.pop().filter(|_| found.len() < MOST) {
        for named in named_by(&path, source) {
            let package = Source::new(&named);
            let files = package.files_within().take(MOST).chain([named]);
            let is_module =
                |it: &PathBuf| it.is_file() && it.extension().is_some_and(|it| it != "pyc");
            let new =
                files.filter(|it| is_module(it) && *it != source.path && found.insert(it.clone()));
            unread.extend(new);
        }
    }
    found
}

/// The files and folders that it may mean, whether or not they are there.
fn named_by(path: &Path, source: &Source) -> Vec<PathBuf> {
    // A pattern's first group holds names, and a module's file has one of these endings.
    let (pattern, endings): (&str, &[&str]) = match path.extension().and_then(|it| it.to_str()) {
        Some("py" | "py3") => (r"(?m)^[ \t]*(?:from|import)[ \t]+([^\n#;]+)", &[".py", ""]),
        Some("js" | "cjs" | "mjs") => {
            (r#"(?:require\s*\(|from|import\s*\(?)\s*["'`]\./([^"'`\n]+)"#, &["", ".js", ".json"])
        }
        Some("java") => (r"\b([A-Z]\w*)\b", &[".java"]),
        Some("rs") => (r"\bmod\s+(\w+)\s*;", &[".rs", ""]),
        _ => return Vec::new(),
    };
    let text = file::read_text(path, Kind::Usage).unwrap_or_default();
    let is_python = endings[0] == ".py";
    let pattern = Regex::new(pattern).expect("the patterns are fixed");
    let mut names = BTreeSet::new();
    for (_, [named]) in pattern.captures_iter(&text).map(|it| it.extract()) {
        match is_python {
            // Of `a.b as c, d` these are `a` and `d`, and of `a import b, c` only `a`.
            true => {
                let modules = named.split(" import").next().unwrap_or_default().split(',');
                names.extend(modules.filter_map(|it| it.trim().split(['.', ' ']).next()));
            }
            false => drop(names.insert(named)),
        }
    }
    let stays_inside = |name: &&str| {
        !name.is_empty()
            && Path::new(name).components().all(|it| matches!(it, Component::Normal(_)))
    };
    let folder = if is_python { &source.path } else { path }.with_file_name("");
    let paths = names
        .into_iter()
        .filter(stays_inside)
        .flat_map(|name| endings.iter().map(move |it| format!("{name}{it}")));
    paths.map(|name| folder.join(name)).collect()
}
