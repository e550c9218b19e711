//! The folder that a program may write in. Nothing of one run is left there for the next.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Job;
use super::platform;
use crate::fault::{Fault, Result};
use crate::text::message;

/// Baekjoon runs a program in `/`, so many solutions there read `dev/stdin` or `./dev/stdin`.
const DEVICES: &str = "dev";

pub struct Scratch {
    /// Holds `path`, and the [`DEVICES`] that a link in `path` leads to.
    root: PathBuf,
    path: PathBuf,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        Self::make().map_err(|error| {
            Fault::unwritable(&std::env::temp_dir(), &error).with_help(message!(
                "Set TMPDIR to a folder that has room and that you may write in.",
                "TMPDIR을 공간이 남아 있고 쓰기 권한이 있는 폴더로 지정하세요."
            ))
        })
    }

    fn make() -> io::Result<Self> {
        let root =
            std::path::absolute(tempfile::Builder::new().prefix("banrye-").tempdir()?.keep())?;
        let scratch = Self { path: root.join("work"), root };
        let devices = scratch.root.join(DEVICES);
        [&scratch.path, &devices].into_iter().try_for_each(fs::create_dir)?;
        for stream in ["stdin", "stdout", "stderr"] {
            platform::symlink(Path::new("/dev").join(stream), devices.join(stream))?;
        }
        scratch.link_devices().map(|()| scratch)
    }

    fn link_devices(&self) -> io::Result<()> {
        platform::symlink(self.root.join(DEVICES), self.path.join(DEVICES))
    }

    /// What to remove in the end.
    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn put(&self, files: &[(&str, &[u8])]) -> Result<()> {
        files.iter().try_for_each(|(name, content)| {
            let path = self.path.join(name);
            let folder = path.parent().filter(|&folder| folder != self.path);
            folder
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, content))
                .map_err(|error| Fault::unwritable(&path, &error))
        })
    }

    /// Empties the folder. Gives the name and start of the first few files that are new.
    pub fn empty(&self, job: &Job) -> io::Result<Vec<(String, Vec<u8>)>> {
        const MOST_FILES: usize = 8;
        let (mut left, mut has_link) = (Vec::new(), false);
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name == DEVICES && entry.file_type()?.is_symlink() {
                has_link = true;
                continue;
            }
            let is_new = job.files.iter().all(|&(our_name, _)| our_name != name);
            if is_new && left.len() < MOST_FILES && entry.file_type()?.is_file() {
                let mut start = Vec::new();
                if let Ok(file) = File::open(entry.path()) {
                    file.take(job.file_bytes).read_to_end(&mut start)?;
                }
                left.push((name, start));
            }
            remove_tree(&entry.path())?;
        }
        if !has_link {
            self.link_devices()?;
        }
        Ok(left)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // The supervisor has usually removed it already.
        let _ = remove_tree(&self.root);
    }
}

/// Removes a file, or a folder with all that is in it, whatever permissions a program gave it.
/// Links are never followed.
pub fn remove_tree(path: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(path)?.is_dir() {
        return fs::remove_file(path);
    }
    fs::remove_dir_all(path).or_else(|_| {
        platform::make_executable(path)?;
        fs::read_dir(path)?.try_for_each(|entry| remove_tree(&entry?.path()))?;
        fs::remove_dir(path)
    })
}
