//! Which files outside its folder a build has read.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Where a linker is told to list what it reads, in the build folder.
pub const LINKER_LISTING: &str = "linked.d";

/// The files that the command names, and those that the compiler has `listed` as rules for `make`.
pub fn files_read(words: &[OsString], listed: &str, folder: &Path) -> Vec<PathBuf> {
    let read = |name| std::fs::read_to_string(folder.join(name)).unwrap_or_default();
    // Before version 8, gcc takes the `-` that means stdout for the name of a file.
    let (listed, linked) = (format!("{listed}\n{}", read("-")), read(LINKER_LISTING));
    // GNU ld gives each file a rule of its own, and escapes no space.
    let linked = linked.lines().filter_map(|line| line.strip_suffix(':')).map(PathBuf::from);
    let named = words.iter().skip(1).map(PathBuf::from);
    let all: BTreeSet<PathBuf> = named.chain(names_in(&listed)).chain(linked).collect();
    let is_outside = |path: &PathBuf| path.is_absolute() && !path.starts_with(folder);
    all.into_iter().filter(|path| is_outside(path) && path.is_file()).collect()
}

fn names_in(rules: &str) -> Vec<PathBuf> {
    // No path holds a NUL, so one can stand for a space that is part of a name.
    let rules =
        rules.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    rules.split_ascii_whitespace().map(|name| name.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_make_would() {
        let names = names_in("program: Main.c /내\\ 것/a\\#$$.h \\\n /usr/b.h\n");
        assert_eq!(names, ["program:", "Main.c", "/내 것/a#$.h", "/usr/b.h"].map(PathBuf::from));
    }
}
