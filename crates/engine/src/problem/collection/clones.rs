//! The folder of clones. A clone is never changed in place: a new one is downloaded beside it, and
//! takes its name only once it is whole. So a failure at any point leaves the old one.

use std::fs;
use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Result};
use banrye_base::file::name_of;
use banrye_exec::process::patiently;
use tempfile::TempDir;

// No collection's name starts with a dot.
const SCRATCH: &str = ".scratch-";
const PREVIOUS: &str = ".previous-";

pub struct Clones(pub PathBuf);

impl Clones {
    /// An empty folder on the clones' file system, which is deleted when it is dropped.
    pub fn scratch(&self) -> Result<TempDir> {
        fs::create_dir_all(&self.0)
            .and_then(|()| TempDir::with_prefix_in(SCRATCH, &self.0))
            .map_err(|error| Fault::unwritable(&self.0, &error))
    }

    /// Makes `download` the clone of this name.
    pub fn install(&self, download: &Path, name: &str) -> Result<()> {
        let clone = self.0.join(name);
        if clone.symlink_metadata().is_ok() {
            rename(&clone, &self.0.join(format!("{PREVIOUS}{name}")))?;
        }
        let installed = rename(download, &clone);
        self.recover();
        installed
    }

    /// It is moved away first, so that no half of it is left under its name.
    pub fn delete(&self, name: &str) -> Result<()> {
        rename(&self.0.join(name), &self.scratch()?.path().join(name))
    }

    /// Puts back a clone whose successor never arrived, and deletes what else a run that was killed
    /// has left. What cannot be deleted now is tried again the next time.
    pub fn recover(&self) {
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let (path, name) = (entry.path(), name_of(&entry.path()));
            let _ = match name.strip_prefix(PREVIOUS).map(|name| self.0.join(name)) {
                Some(clone) if !clone.exists() => fs::rename(path, clone),
                Some(_) => fs::remove_dir_all(path),
                None if name.starts_with(SCRATCH) => fs::remove_dir_all(path),
                None => Ok(()),
            };
        }
    }
}

fn rename(from: &Path, to: &Path) -> Result<()> {
    patiently(|| fs::rename(from, to)).map_err(|error| Fault::unwritable(to, &error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_killed_between_its_two_renames_loses_no_clone() {
        let root = TempDir::new().unwrap();
        for folder in [".previous-a/old", ".scratch-1/half", ".previous-b/old", "b/new"] {
            fs::create_dir_all(root.path().join(folder)).unwrap();
        }
        Clones(root.path().into()).recover();
        assert!(root.path().join("a/old").is_dir() && root.path().join("b/new").is_dir());
        assert_eq!(root.path().read_dir().unwrap().count(), 2);
    }

    #[test]
    fn a_download_that_cannot_be_installed_leaves_the_old_clone() {
        let root = TempDir::new().unwrap();
        fs::create_dir_all(root.path().join("a/old")).unwrap();
        assert!(Clones(root.path().into()).install(&root.path().join("gone"), "a").is_err());
        assert!(root.path().join("a/old").is_dir());
    }
}
