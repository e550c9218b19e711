//! What differs about files and folders.

use std::fs::{self, File, FileType};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use crate::process::scratch::{DEVICES, STREAMS};

pub fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// Gives the owner every right to a file or folder.
pub fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, fs::Permissions::from_mode(0o700))
}

/// Makes `dev` in a scratch folder: a link to a folder in `root`, which no program may write in.
pub fn make_devices(root: &Path, scratch: &Path) -> io::Result<()> {
    let devices = root.join(DEVICES);
    if !devices.exists() {
        fs::create_dir(&devices)?;
        let link = |stream| symlink(Path::new("/dev").join(stream), devices.join(stream));
        STREAMS.into_iter().try_for_each(link)?;
    }
    symlink(devices, scratch.join(DEVICES))
}

pub fn is_like_devices(kind: FileType) -> bool {
    kind.is_symlink()
}

/// Every tool can open any path.
pub fn tool_folder(usual: PathBuf, _name: &str) -> PathBuf {
    usual
}

/// Marks a folder as in use for as long as the result lives. Any number may do so at once.
pub fn hold_folder(folder: &Path) -> io::Result<File> {
    let lock = File::open(folder)?;
    // A file system without locks still serves, if less safely when it is shared.
    let _ = lock.lock_shared();
    fs::metadata(folder).map(|_| lock)
}

/// Calls `act` unless someone holds the folder.
pub fn unless_held(folder: &Path, act: impl FnOnce()) {
    if let Ok(lock) = File::open(folder)
        && lock.try_lock().is_ok()
    {
        act();
    }
}

/// No other program's use of a file keeps it from being moved or removed.
pub fn patiently<T>(mut change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    change()
}
