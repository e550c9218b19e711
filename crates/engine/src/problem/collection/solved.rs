//! Repositories of accepted solutions, as BaekjoonHub, LeetHub and doocs/leetcode lay them out.
//!
//! Each has a folder for a problem, whose name starts with its number. Only folders' names are
//! listed to find one, so thousands take milliseconds.

use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::problem::OnlineJudge;

/// The folders under which a judge's problems lie, one level further down.
const JUDGES: [(&str, OnlineJudge); 4] = [
    ("백준", OnlineJudge::BOJ),
    ("프로그래머스", OnlineJudge::PROGRAMMERS),
    ("SWEA", OnlineJudge::SWEA),
    ("solution", OnlineJudge::LEETCODE),
];

pub struct Solved {
    pub judge: OnlineJudge,
    pub number: u64,
    pub title: String,
    pub folder: PathBuf,
}

/// Which problems to list. None stands for any.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    pub judge: Option<OnlineJudge>,
    pub number: Option<u64>,
}

pub fn all_in(root: &Path, wanted: Wanted) -> Vec<Solved> {
    let mut found = Vec::new();
    // Both extensions can put a folder for the language or the difficulty on top.
    wanted.gather(root, true, &mut found);
    found.sort_by(|one, other| one.folder.cmp(&other.folder));
    found
}

impl Wanted {
    fn gather(self, folder: &Path, may_descend: bool, found: &mut Vec<Solved>) {
        for entry in folders_in(folder) {
            let name = entry.file_name();
            if name.as_encoded_bytes().first().is_some_and(u8::is_ascii_digit) {
                found.extend(self.solved(OnlineJudge::LEETCODE, &entry, '-'));
                continue;
            }
            // macOS may store Hangul as separate letters.
            let name = String::from_iter(name.to_string_lossy().nfc());
            match JUDGES.iter().find(|it| it.0 == name) {
                Some((_, judge)) if self.judge.is_none_or(|it| it == *judge) => {
                    let problems =
                        folders_in(&entry.path()).flat_map(|level| folders_in(&level.path()));
                    found.extend(problems.filter_map(|it| self.solved(*judge, &it, '.')));
                }
                None if may_descend && !name.starts_with('.') => {
                    self.gather(&entry.path(), false, found);
                }
                _ => {}
            }
        }
    }

    fn solved(self, judge: OnlineJudge, entry: &DirEntry, separator: char) -> Option<Solved> {
        let name = entry.file_name();
        let (number, title) = name.to_str()?.split_once(separator)?;
        let number = number.parse().ok().filter(|it| self.number.is_none_or(|own| own == *it))?;
        let is_titled = match separator {
            '.' => !title.trim().is_empty(),
            _ => title.is_ascii() && title.contains(|it: char| it.is_ascii_lowercase()),
        };
        (is_titled && self.judge.is_none_or(|it| it == judge)).then(|| Solved {
            judge,
            number,
            title: title.trim().into(),
            folder: entry.path(),
        })
    }
}

/// A link may lead anywhere, so none is followed.
fn folders_in(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|it| it.file_type().is_ok_and(|it| it.is_dir()))
}
