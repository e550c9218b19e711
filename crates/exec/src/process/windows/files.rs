//! What differs about files and folders.

use std::fs::{self, File, FileType};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, thread};

use etcetera::BaseStrategy;
use windows_sys::Win32::Foundation::{
    ERROR_ACCESS_DENIED, ERROR_DIR_NOT_EMPTY, ERROR_SHARING_VIOLATION,
};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_BACKUP_SEMANTICS, FILE_GENERIC_READ, FILE_WRITE_ATTRIBUTES,
};

use super::sys;
use crate::process::scratch::DEVICES;

pub fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("exe")) && path.is_file()
}

/// A file's name decides that.
pub fn make_executable(_path: &Path) -> io::Result<()> {
    Ok(())
}

/// Makes `dev` in a scratch folder. Its files are the program's streams.
pub fn make_devices(_root: &Path, scratch: &Path) -> io::Result<()> {
    fs::create_dir(scratch.join(DEVICES))
}

pub fn is_like_devices(kind: FileType) -> bool {
    kind.is_dir()
}

/// The `usual` folder, or one of this `name` in its place. Many builds of MinGW, and Java's
/// launcher, lose the letters of a path that are not ASCII, and a user's name is in the usual one.
pub fn tool_folder(usual: PathBuf, name: &str) -> PathBuf {
    static ASCII_FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(ascii_folder);
    if usual.as_os_str().is_ascii() {
        return usual;
    }
    let other = ASCII_FOLDER.as_ref().map(|folder| folder.join(name));
    other.filter(|it| fs::create_dir_all(it).is_ok()).unwrap_or(usual)
}

/// Any user may make a folder in `ProgramData`. So ours has a name that none can foresee, which is
/// noted among the user's own files, and admits only its owner.
fn ascii_folder() -> Option<PathBuf> {
    let own = etcetera::choose_base_strategy().ok()?.cache_dir().join("banrye");
    let note = own.join("moved-to.txt");
    let noted = fs::read_to_string(&note).map(PathBuf::from);
    if let Ok(folder) = noted
        && tempfile::tempfile_in(&folder).is_ok()
    {
        return Some(folder);
    }
    let mut names = tempfile::Builder::new();
    let made = (names.prefix("banrye-").rand_bytes(10).disable_cleanup(true))
        .make_in(env::var_os("ProgramData")?, sys::create_private_folder);
    let folder = made.ok()?.path().to_owned();
    fs::create_dir_all(own)
        .and_then(|()| fs::write(note, folder.to_string_lossy().as_ref()))
        .ok()?;
    Some(folder)
}

/// Marks a folder as in use for as long as the result lives. Any number may do so at once.
pub fn hold_folder(folder: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.access_mode(FILE_GENERIC_READ | FILE_WRITE_ATTRIBUTES);
    patiently(|| options.custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(folder))
}

/// Calls `act` unless someone holds the folder, which then cannot be opened unshared.
pub fn unless_held(folder: &Path, act: impl FnOnce()) {
    let mut unshared = File::options();
    unshared.read(true).share_mode(0).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
    if unshared.open(folder).is_ok() {
        act();
    }
}

/// Tries again for a while, as a virus scanner or an indexer may have a new file open.
pub fn patiently<T>(mut change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const BUSY: [u32; 3] = [ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION, ERROR_DIR_NOT_EMPTY];
    let is_busy = |error: &io::Error| {
        error.raw_os_error().is_some_and(|code| BUSY.contains(&code.cast_unsigned()))
    };
    for doublings in 0..12 {
        match change() {
            Err(error) if is_busy(&error) => thread::sleep(Duration::from_millis(1 << doublings)),
            outcome => return outcome,
        }
    }
    change()
}
