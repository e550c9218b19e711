//! The folder that a program may write in. It is empty at the start of every run.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::os;
use crate::fault::{Fault, Result};
use crate::text::message;

pub struct Scratch {
    path: PathBuf,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let made = tempfile::Builder::new().prefix("banrye-").tempdir();
        let path = made.and_then(|folder| std::path::absolute(folder.keep())).map_err(|error| {
            Fault::unwritable(&std::env::temp_dir(), &error).with_help(message!(
                "Set TMPDIR to a folder that has room and that you may write in.",
                "TMPDIR을 공간이 남아 있고 쓰기 권한이 있는 폴더로 지정하세요."
            ))
        })?;
        Ok(Self { path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn put(&self, name: &str, content: &[u8]) -> Result<()> {
        let path = self.path.join(name);
        let folder = path.parent().filter(|&folder| folder != self.path);
        folder
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, content))
            .map_err(|error| Fault::unwritable(&path, &error))
    }

    /// Empties the folder. Gives the name and start of the first few files that are not `ours`.
    pub fn empty(&self, ours: &[(&str, &[u8])]) -> io::Result<Vec<(String, Vec<u8>)>> {
        const MOST_FILES: usize = 8;
        const MOST_BYTES: u64 = 4096;
        let mut left = Vec::new();
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_new = ours.iter().all(|&(our_name, _)| our_name != name);
            if is_new && left.len() < MOST_FILES && entry.file_type()?.is_file() {
                let mut start = Vec::new();
                if let Ok(file) = File::open(entry.path()) {
                    file.take(MOST_BYTES).read_to_end(&mut start)?;
                }
                left.push((name, start));
            }
            remove_tree(&entry.path())?;
        }
        Ok(left)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // The supervisor has usually removed it already.
        let _ = remove_tree(&self.path);
    }
}

/// Removes a file, or a folder with all that is in it, whatever permissions a program gave it.
/// Links are never followed.
pub fn remove_tree(path: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(path)?.is_dir() {
        return fs::remove_file(path);
    }
    fs::remove_dir_all(path).or_else(|_| {
        os::make_executable(path)?;
        fs::read_dir(path)?.try_for_each(|entry| remove_tree(&entry?.path()))?;
        fs::remove_dir(path)
    })
}
