//! The folder that a program may write in. Nothing of one run is left there for the next.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Result};
use banrye_base::text::message;
use tempfile::TempDir;

use super::{Job, platform};

/// Baekjoon runs a program in `/`, so many solutions there read `dev/stdin` or `./dev/stdin`.
pub const DEVICES: &str = "dev";
pub const STREAMS: [&str; 3] = ["stdin", "stdout", "stderr"];

pub struct Scratch {
    /// Holds `path`, and whatever else the platform needs for [`DEVICES`].
    root: PathBuf,
    path: PathBuf,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let within = temporary_folder();
        Self::make(&within).map_err(|error| {
            let variable = platform::TEMPORARY_VARIABLE;
            Fault::unwritable(&within, &error).with_help(message!(
                "Set {variable} to a folder that has room and that you may write in.",
                "환경 변수 {variable}에 공간이 남아 있고 쓰기 권한이 있는 폴더를 지정하세요."
            ))
        })
    }

    fn make(within: &Path) -> io::Result<Self> {
        let root = std::path::absolute(private_folder(within)?.keep())?;
        let scratch = Self { path: root.join("work"), root };
        fs::create_dir(&scratch.path)?;
        platform::make_devices(&scratch.root, &scratch.path).map(|()| scratch)
    }

    /// What to remove in the end.
    #[cfg(unix)]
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
        let (mut left, mut has_devices) = (Vec::new(), false);
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name == DEVICES && platform::is_like_devices(entry.file_type()?) {
                has_devices = true;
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
        if !has_devices {
            platform::make_devices(&self.root, &self.path)?;
        }
        Ok(left)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // A supervisor has usually removed it already.
        let _ = remove_tree(&self.root);
    }
}

/// Where tools and programs can work.
pub fn temporary_folder() -> PathBuf {
    platform::tool_folder(std::env::temp_dir(), "temporary")
}

/// A new one that no other user can enter. Windows's folder for them is one user's already.
pub fn private_folder(within: &Path) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("banrye-").tempdir_in(within)
}

/// Removes a file, or a folder with all that is in it, whatever permissions a program gave it.
/// Links are never followed.
pub fn remove_tree(path: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(path)?.is_dir() {
        return platform::patiently(|| fs::remove_file(path));
    }
    fs::remove_dir_all(path).or_else(|_| {
        platform::make_executable(path)?;
        fs::read_dir(path)?.try_for_each(|entry| remove_tree(&entry?.path()))?;
        platform::patiently(|| fs::remove_dir(path))
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    #[test]
    fn no_other_user_can_enter_a_scratch_folder() {
        let scratch = super::Scratch::new().unwrap();
        assert_eq!(scratch.root().metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}
