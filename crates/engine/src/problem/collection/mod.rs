//! Collections: folders of problems, each in a folder that is named by its number, and repositories
//! of [`solved`] problems.
//!
//! The user's `collections.toml` lists them. One is either the user's own folder, which is only
//! ever read, or a clone of a git repository in banrye's data folder. A look-up opens no other
//! problem's folder, so it needs no index.

mod address;
mod clones;
mod editor;
mod git;
mod settings;
mod solved;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub use address::{Address, Url};
use banrye_base::fault::{Fault, Kind};
use banrye_base::text::message;
pub use editor::{Editor, Removed, Updated};
pub use git::Git;
pub use settings::load;
pub use solved::{Solved, Wanted};

use super::OnlineJudge;

/// Where the numbered folders may be, so that any level of testcase.ac's tree can be added.
const PROBLEM_FOLDERS: [&str; 3] = ["testcase/boj", "boj", ""];

#[derive(Clone)]
pub struct Collection {
    pub name: String,
    /// Where it was cloned from. None for the user's own folder.
    pub url: Option<Url>,
    pub folder: PathBuf,
}

impl Collection {
    pub fn address(&self) -> Address {
        self.url.clone().map_or_else(|| Address::Folder(self.folder.clone()), Address::Git)
    }

    pub(super) fn folder_of(&self, number: &str) -> Option<PathBuf> {
        let candidates = PROBLEM_FOLDERS.map(|within| self.folder.join(within).join(number));
        candidates.into_iter().find(|folder| folder.is_dir())
    }

    pub(super) fn solved(&self, wanted: Wanted) -> Vec<Solved> {
        solved::all_in(&self.folder, wanted)
    }

    /// Its problems, as `-p` names them, in order.
    pub fn problems(&self) -> Vec<String> {
        problems_in(&self.folder)
    }

    /// What is wrong, if its folder is not there.
    pub fn absence(&self) -> Option<Fault> {
        let (name, folder) = (&self.name, self.folder.display());
        let message = message!(
            "the folder of the collection {name} is missing: {folder}",
            "문제 모음 {name}의 폴더가 없습니다: {folder}"
        );
        let help = match self.url {
            Some(_) => message!(
                "`banrye collection update {name}` downloads it again.",
                "다시 내려받으려면: banrye collection update {name}"
            ),
            None => message!(
                "Put it back, or forget it with `banrye collection remove {name}`.",
                "폴더를 되돌려 놓거나, 목록에서 빼세요: banrye collection remove {name}"
            ),
        };
        (!self.folder.is_dir()).then(|| Fault::new(Kind::Problem, message).with_help(help))
    }
}

fn problems_in(root: &Path) -> Vec<String> {
    let listings = PROBLEM_FOLDERS.iter().filter_map(|within| fs::read_dir(root.join(within)).ok());
    let number = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        name.parse().ok().filter(|number: &u64| number.to_string() == name && entry.path().is_dir())
    };
    let numbered =
        listings.flatten().flatten().filter_map(number).map(|it| (OnlineJudge::BOJ.name, it));
    let solved =
        solved::all_in(root, Wanted::default()).into_iter().map(|it| (it.judge.name, it.number));
    let named = |(judge, number): (&str, u64)| match judge == OnlineJudge::BOJ.name {
        true => number.to_string(),
        false => format!("{judge}/{number}"),
    };
    BTreeSet::from_iter(numbered.chain(solved)).into_iter().map(named).collect()
}
