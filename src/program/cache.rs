//! The build cache: one folder for each thing built, named by a hash of all that went into it.
//!
//! An entry is built under a temporary name and renamed when whole, so a kill leaves no half
//! entry. Whoever builds or uses one holds a shared lock on its folder, and only a folder that
//! can be locked exclusively is ever removed, so any number of runs can share the cache.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::fault::{Fault, Result};
use crate::process::{MIB, remove_tree};

const CAPACITY: u64 = 1024 * MIB;
const UNFINISHED: &str = "unfinished-";
/// Holds the size of the entry's other files, which shows if a cleaner has been at them.
const SEAL: &str = ".size";

/// All that a build depends on.
#[derive(Clone)]
pub struct Key(Sha256);

impl Key {
    pub fn new() -> Self {
        Self(Sha256::new()).and(env!("CARGO_PKG_VERSION"))
    }

    pub fn and(mut self, part: impl AsRef<[u8]>) -> Self {
        // With its length, so that no two lists of parts read alike.
        self.0.update(part.as_ref().len().to_le_bytes());
        self.0.update(part);
        self
    }

    fn name(self) -> String {
        self.0.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// A finished entry, which stays in the cache as long as this lives.
pub struct Entry {
    pub folder: PathBuf,
    lock: File,
}

pub struct Cache {
    root: PathBuf,
    capacity: u64,
    _stand_in: Option<TempDir>,
}

impl Cache {
    /// The user's cache. Where that cannot be written, a temporary folder stands in.
    pub fn open() -> Result<Self> {
        let folders = etcetera::choose_base_strategy().ok();
        let usual = folders.map(|folders| folders.cache_dir().join("banrye"));
        let writable = |root: &PathBuf| {
            fs::create_dir_all(root).and_then(|()| tempfile::tempfile_in(root)).is_ok()
        };
        if let Some(root) = usual.filter(writable) {
            return Ok(Self { root, capacity: CAPACITY, _stand_in: None });
        }
        let stand_in = TempDir::with_prefix("banrye-cache-")
            .map_err(|error| Fault::unwritable(&std::env::temp_dir(), &error))?;
        let root = std::path::absolute(stand_in.path())?;
        Ok(Self { root, capacity: CAPACITY, _stand_in: Some(stand_in) })
    }

    /// The entry for `key`, which `make` builds in an empty folder if it is missing. When `make`
    /// gives a reason why it could not, nothing is kept.
    pub fn get_or_make<E>(
        &self,
        key: Key,
        make: impl FnOnce(&Path) -> Result<Result<(), E>>,
    ) -> Result<Result<Entry, E>> {
        let folder = self.root.join(key.name());
        if let Some(entry) = Self::finished(&folder) {
            return Ok(Ok(entry));
        }
        let unwritable = |error: io::Error| Fault::unwritable(&self.root, &error);
        let (workplace, lock) = self.workplace().map_err(unwritable)?;
        if let Err(reason) = make(workplace.path())? {
            return Ok(Err(reason));
        }
        let size = size_of(workplace.path()).to_string();
        fs::write(workplace.path().join(SEAL), size).map_err(unwritable)?;
        if fs::rename(workplace.path(), &folder).is_err() {
            // The place is taken: by another run's work, which is as good, or by a damaged entry.
            if let Some(entry) = Self::finished(&folder) {
                return Ok(Ok(entry));
            }
            remove_tree(&folder)
                .and_then(|()| fs::rename(workplace.path(), &folder))
                .map_err(unwritable)?;
        }
        self.trim();
        Ok(Ok(Entry { folder, lock }))
    }

    fn workplace(&self) -> io::Result<(TempDir, File)> {
        loop {
            let folder = TempDir::with_prefix_in(UNFINISHED, &self.root)?;
            match lock_shared(folder.path()) {
                // Another run took it for a left-over before it was locked.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                lock => return Ok((folder, lock?)),
            }
        }
    }

    fn finished(folder: &Path) -> Option<Entry> {
        let entry = Entry { folder: folder.to_owned(), lock: lock_shared(folder).ok()? };
        (sealed_size(folder)? == size_of(folder)).then_some(())?;
        // The time of last use decides what is removed first. It is no loss if it cannot be set.
        let _ = entry.lock.set_modified(SystemTime::now());
        Some(entry)
    }

    /// Removes what killed runs left, and the longest unused entries until the rest fit.
    fn trim(&self) {
        let entries = fs::read_dir(&self.root).into_iter().flatten().flatten();
        let mut by_last_use: Vec<(SystemTime, PathBuf)> = entries
            .filter_map(|it| Some((it.metadata().ok()?.modified().ok()?, it.path())))
            .collect();
        by_last_use.sort();
        let mut kept = 0;
        for (_, folder) in by_last_use.iter().rev() {
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            let size = sealed_size(folder);
            kept += size.unwrap_or(0);
            let unwanted = name.starts_with(UNFINISHED) || (size.is_some() && kept > self.capacity);
            if unwanted
                && let Ok(lock) = File::open(folder)
                && lock.try_lock().is_ok()
            {
                let _ = remove_tree(folder);
            }
        }
    }
}

fn lock_shared(folder: &Path) -> io::Result<File> {
    let lock = File::open(folder)?;
    // A file system without locks still gives a cache, if one that is less safe to share.
    let _ = lock.lock_shared();
    fs::metadata(folder).map(|_| lock)
}

fn sealed_size(folder: &Path) -> Option<u64> {
    fs::read_to_string(folder.join(SEAL)).ok()?.parse().ok()
}

/// Roughly the disk that the files take: each needs at least a block.
fn size_of(folder: &Path) -> u64 {
    const BLOCK: u64 = 4096;
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file() && entry.file_name() != SEAL);
    files.filter_map(|file| file.metadata().ok()).map(|file| file.len() + BLOCK).sum()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    struct Fixture {
        cache: Cache,
        builds: Cell<u32>,
    }

    impl Fixture {
        fn with_room_for(entries: u64) -> Self {
            let folder = TempDir::new().unwrap();
            let root = folder.path().to_owned();
            let cache = Cache { root, capacity: entries * 5000, _stand_in: Some(folder) };
            Self { cache, builds: Cell::new(0) }
        }

        fn get(&self, name: &str) -> Entry {
            let made = self.cache.get_or_make(Key::new().and(name), |folder| {
                self.builds.set(self.builds.get() + 1);
                Ok(fs::write(folder.join("file"), name))
            });
            made.unwrap().unwrap()
        }
    }

    #[test]
    fn an_entry_is_built_once_and_again_only_if_damaged() {
        let fixture = Fixture::with_room_for(5);
        fixture.get("a");
        let file = fixture.get("a").folder.join("file");
        assert_eq!(fixture.builds.get(), 1);
        fs::write(&file, "").unwrap();
        fixture.get("a");
        assert_eq!(fs::read(file).unwrap(), b"a");
    }

    #[test]
    fn a_full_cache_drops_old_entries_and_left_overs_but_none_in_use() {
        let fixture = Fixture::with_room_for(1);
        let left_over = fixture.cache.root.join(format!("{UNFINISHED}killed"));
        fs::create_dir(&left_over).unwrap();
        let in_use = fixture.get("a");
        let old = fixture.get("b").folder;
        File::open(&old).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        fixture.get("c");
        assert!(in_use.folder.exists() && !old.exists() && !left_over.exists());
    }
}
