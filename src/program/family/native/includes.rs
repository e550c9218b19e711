//! The headers of a C or C++ program that are its own rather than the compiler's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::fault::Kind;
use crate::file;
use crate::program::build::{Staged, search_path};
use crate::program::source::Source;

static INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^\s*#\s*include\s*(["<])([^">]+)[">]"#).expect("the pattern is fixed")
});

/// The text of each header that `source` reaches, directly or not, by its real path.
pub fn local_headers(source: &Source) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    let variables = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];
    let searched = [source.include_folders.clone(), variables.map(search_path).concat()].concat();
    let mut unread: Vec<PathBuf> = if source.path.is_dir() {
        source.files_within().collect()
    } else {
        vec![source.path.clone()]
    };
    while let Some(path) = unread.pop() {
        let Ok(real_path) = path.canonicalize() else { continue };
        if found.contains_key(&real_path) {
            continue;
        }
        let Ok(text) = file::read_text(&path, Kind::Usage) else { continue };
        for (name, quoted) in included(&text) {
            let near = [path.parent().unwrap_or(Path::new("")), source.folder()];
            let folders = near.into_iter().filter(|_| quoted);
            let folders = folders.chain(searched.iter().map(PathBuf::as_path));
            unread.extend(folders.map(|folder| folder.join(name)).find(|path| path.is_file()));
        }
        found.insert(real_path, text);
    }
    if let Ok(itself) = source.path.canonicalize() {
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

/// Each name that `text` includes, and whether it stands in quotes.
pub fn included(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let lines = text.lines().filter(|line| line.contains("include"));
    lines.filter_map(|line| {
        let (_, [opener, name]) = INCLUDE.captures(line)?.extract();
        Some((name, opener == "\""))
    })
}
