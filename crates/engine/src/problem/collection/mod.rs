//! Collections: folders of problems, each in a folder that is named by its number.
//!
//! The user's `collections.toml` lists them. One is either the user's own folder, which is only
//! ever read, or a clone of a git repository in banrye's data folder. A look-up tries a few paths
//! and lists nothing, so it needs no index and takes no longer in a large collection.

mod address;
mod clones;
mod editor;
mod git;
mod settings;

use std::fs;
use std::path::{Path, PathBuf};

pub use address::{Address, Url};
use banrye_base::fault::{Fault, Kind};
use banrye_base::text::message;
pub use editor::{Editor, Removed, Updated};
pub use git::Git;
pub use settings::load;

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

    /// The numbers of its problems, in order.
    pub fn numbers(&self) -> Vec<u64> {
        numbers_in(&self.folder)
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

fn numbers_in(root: &Path) -> Vec<u64> {
    let listings = PROBLEM_FOLDERS.iter().filter_map(|within| fs::read_dir(root.join(within)).ok());
    let number = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        name.parse().ok().filter(|number: &u64| number.to_string() == name && entry.path().is_dir())
    };
    let mut numbers: Vec<u64> = listings.flatten().flatten().filter_map(number).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
