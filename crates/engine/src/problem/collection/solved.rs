//! Repositories of accepted solutions, as BaekjoonHub, LeetHub and doocs/leetcode lay them out.
//!
//! Each has a folder for a problem, whose name starts with its number. Only folders' names are
//! listed to find one, so thousands take milliseconds.

use std::fs;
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

pub fn all_in(root: &Path) -> Vec<Solved> {
    let mut found = Vec::new();
    // Both extensions can put a folder for the language or the difficulty on top.
    gather(root, true, &mut found);
    found.sort_by(|one, other| one.folder.cmp(&other.folder));
    found
}

fn gather(folder: &Path, may_descend: bool, found: &mut Vec<Solved>) {
    for (name, folder) in folders_in(folder) {
        match (
            JUDGES.iter().find(|it| it.0 == name),
            solved(OnlineJudge::LEETCODE, &name, '-', &folder),
        ) {
            (Some((_, judge)), _) => {
                let problems = folders_in(&folder).flat_map(|(_, level)| folders_in(&level));
                found.extend(
                    problems.filter_map(|(name, folder)| solved(*judge, &name, '.', &folder)),
                );
            }
            (_, Some(solved)) => found.push(solved),
            _ if may_descend && !name.starts_with(|first: char| first.is_ascii_digit()) => {
                gather(&folder, false, found);
            }
            _ => {}
        }
    }
}

fn solved(judge: OnlineJudge, name: &str, separator: char, folder: &Path) -> Option<Solved> {
    let (number, title) = name.split_once(separator).filter(|it| !it.1.trim().is_empty())?;
    let is_a_slug = title.contains(|it: char| it.is_ascii_lowercase()) && title.is_ascii();
    (separator == '.' || is_a_slug).then_some(())?;
    Some(Solved {
        judge,
        number: number.parse().ok()?,
        title: title.trim().into(),
        folder: folder.into(),
    })
}

/// macOS may store Hangul as separate letters. A link may lead anywhere, so none is followed.
fn folders_in(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let folders = entries.filter(|it| it.file_type().is_ok_and(|it| it.is_dir()));
    let named =
        folders.map(|it| (it.file_name().to_string_lossy().nfc().collect::<String>(), it.path()));
    named.filter(|it| !it.0.starts_with('.'))
}
