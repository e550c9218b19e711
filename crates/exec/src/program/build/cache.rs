//! The build cache: one folder for each thing built, named by a hash of all that went into it.
//!
//! An entry is built under a temporary name and renamed when whole, so a kill leaves no half
//! entry. Whoever builds or uses one holds a shared lock on its folder, and only a folder that
//! can be locked exclusively is ever trimmed away, so any number of runs can share the cache.
//!
//! An entry is used only if its [`Seal`] holds. Nothing keeps others from deleting or changing it
//! after that, so the cache can be asked afterwards whether anyone did.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use banrye_base::fault::{Fault, Result};
use banrye_base::stamp::Stamp;
use etcetera::BaseStrategy;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::seal::{self, Seal, sealed_size};
use crate::process::{self, MIB, hold_folder, patiently, remove_tree};

const CAPACITY: u64 = 1024 * MIB;
const UNFINISHED: &str = "unfinished-";
/// Lies in a folder while it is built in, to show whether a cleaner has been there.
const CANARY: &str = ".canary";

/// All that is known of a build before it is made.
#[derive(Clone)]
pub struct Key(Sha256);

impl Key {
    pub fn new() -> Self {
        const LAYOUT: &str = "sealed";
        Self(Sha256::new()).and(env!("CARGO_PKG_VERSION")).and(LAYOUT)
    }

    pub fn and(mut self, part: impl AsRef<[u8]>) -> Self {
        // With its length, so that no two lists of parts read alike.
        self.0.update(part.as_ref().len().to_le_bytes());
        self.0.update(part);
        self
    }

    fn name(self) -> String {
        hex::encode(&self.0.finalize()[..16])
    }
}

/// A finished entry, which stays in the cache as long as this lives.
pub struct Entry {
    pub folder: PathBuf,
    seal: Seal,
    _lock: File,
}

impl Entry {
    /// Changes with any file that its build read.
    pub fn version(&self) -> u64 {
        banrye_base::text::fingerprint(&self.seal.read)
    }
}

pub struct Cache {
    root: PathBuf,
    capacity: u64,
    /// By folder. Held while an entry is fetched, so that two threads never both make it.
    turns: Mutex<HashMap<PathBuf, Arc<Mutex<()>>>>,
    /// The files of the entries given out, as they were then.
    given_out: Mutex<Vec<(PathBuf, Stamp)>>,
    stand_in: Option<TempDir>,
}

pub struct CacheState {
    /// None if a temporary one stands in.
    pub folder: Option<PathBuf>,
    pub bytes: u64,
    pub capacity: u64,
}

impl Cache {
    /// The user's cache. Where that cannot be written, a temporary folder stands in.
    pub fn open() -> Result<Self> {
        let folders = etcetera::choose_base_strategy().ok();
        let usual = folders.map(|it| process::tool_folder(it.cache_dir().join("banrye"), "cache"));
        let writable = |root: &PathBuf| {
            fs::create_dir_all(root).and_then(|()| tempfile::tempfile_in(root)).is_ok()
        };
        if let Some(root) = usual.filter(writable) {
            return Ok(Self::at(root, None));
        }
        let temporary = process::temporary_folder();
        let stand_in = crate::process::private_folder(&temporary)
            .map_err(|error| Fault::unwritable(&temporary, &error))?;
        let root = std::path::absolute(stand_in.path())?;
        Ok(Self::at(root, Some(stand_in)))
    }

    fn at(root: PathBuf, stand_in: Option<TempDir>) -> Self {
        let (turns, given_out) = Default::default();
        Self { root, capacity: CAPACITY, turns, given_out, stand_in }
    }

    pub fn state(&self) -> CacheState {
        let entries = fs::read_dir(&self.root).into_iter().flatten().flatten();
        CacheState {
            folder: self.stand_in.is_none().then(|| self.root.clone()),
            bytes: entries.filter_map(|it| sealed_size(&it.path())).sum(),
            capacity: self.capacity,
        }
    }

    /// The entry for `key`. If it is missing, damaged or out of date, `make` builds it in an empty
    /// folder, and gives the files elsewhere that it read. When `make` gives a reason why it could
    /// not, nothing is kept.
    pub fn get_or_make<E>(
        &self,
        key: Key,
        make: impl FnOnce(&Path) -> Result<Result<Vec<PathBuf>, E>>,
    ) -> Result<Result<Entry, E>> {
        let entry = self.fetch(key, make)?;
        Ok(entry.inspect(|entry| self.give_out(seal::files_in(&entry.folder))))
    }

    /// An entry that is one text. It is read at once, so losing it later disturbs nothing.
    pub fn text(&self, key: &[&[u8]], make: impl FnOnce() -> Result<String>) -> Result<String> {
        const FILE: &str = "text";
        let key = key.iter().fold(Key::new().and(FILE), Key::and);
        let write = |folder: &Path| Ok(fs::write(folder.join(FILE), make()?).map(|()| Vec::new()));
        let entry =
            self.fetch(key, write)?.map_err(|error| Fault::unwritable(&self.root, &error))?;
        Ok(fs::read_to_string(entry.folder.join(FILE))?)
    }

    fn fetch<E>(
        &self,
        key: Key,
        make: impl FnOnce(&Path) -> Result<Result<Vec<PathBuf>, E>>,
    ) -> Result<Result<Entry, E>> {
        let folder = self.root.join(key.name());
        let turn = self.turns.lock().entry(folder.clone()).or_default().clone();
        let _turn = turn.lock();
        match Self::finished(&folder) {
            Some(entry) => Ok(Ok(entry)),
            None => self.make(folder, make),
        }
    }

    /// Whether a file of an entry given out since the last call has gone or changed.
    pub fn take_disturbance(&self) -> bool {
        let given_out = std::mem::take(&mut *self.given_out.lock());
        given_out.iter().any(|(path, then)| Stamp::of(path) != *then)
    }

    fn give_out(&self, files: impl Iterator<Item = PathBuf>) {
        self.given_out.lock().extend(files.map(|path| (path.clone(), Stamp::of(&path))));
    }

    fn make<E>(
        &self,
        folder: PathBuf,
        make: impl FnOnce(&Path) -> Result<Result<Vec<PathBuf>, E>>,
    ) -> Result<Result<Entry, E>> {
        let unwritable = |error: io::Error| Fault::unwritable(&self.root, &error);
        let (workplace, lock) = self.workplace().map_err(unwritable)?;
        let (canary, began) = (workplace.path().join(CANARY), SystemTime::now());
        let stamp = Stamp::of(&canary);
        let made = make(workplace.path());
        if let Err(error) = fs::remove_file(&canary) {
            self.given_out.lock().push((canary, stamp));
            return Err(unwritable(error));
        }
        let seal = match made? {
            Ok(read) => Seal::write(workplace.path(), &read, began).map_err(unwritable)?,
            Err(reason) => return Ok(Err(reason)),
        };
        if fs::rename(workplace.path(), &folder).is_err() {
            // The place is taken: by another run's work, which is as good, or by an unfit entry.
            if let Some(entry) = Self::finished(&folder) {
                return Ok(Ok(entry));
            }
            // Or it is free, and a virus scanner is still reading the new files.
            let cleared = if folder.exists() { remove_tree(&folder) } else { Ok(()) };
            cleared
                .and_then(|()| patiently(|| fs::rename(workplace.path(), &folder)))
                .map_err(unwritable)?;
        }
        self.trim();
        Ok(Ok(Entry { folder, seal, _lock: lock }))
    }

    fn workplace(&self) -> io::Result<(TempDir, File)> {
        loop {
            fs::create_dir_all(&self.root)?;
            let made = TempDir::with_prefix_in(UNFINISHED, &self.root).and_then(|folder| {
                let lock = hold_folder(folder.path())?;
                File::create(folder.path().join(CANARY)).map(|_| (folder, lock))
            });
            // Another run may take it for a left-over before it is locked.
            if !made.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
                return made;
            }
        }
    }

    fn finished(folder: &Path) -> Option<Entry> {
        let (lock, seal) = (hold_folder(folder).ok()?, Seal::verify(folder)?);
        // The time of last use decides what is removed first. It is no loss if it cannot be set.
        let _ = lock.set_modified(SystemTime::now());
        Some(Entry { folder: folder.to_owned(), seal, _lock: lock })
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
            if unwanted {
                process::unless_held(folder, || drop(remove_tree(folder)));
            }
        }
    }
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
            let cache = Cache { capacity: entries * 5000, ..Cache::at(root, Some(folder)) };
            Self { cache, builds: Cell::new(0) }
        }

        fn get(&self, name: &str) -> Entry {
            let made = self.cache.get_or_make(Key::new().and(name), |folder| {
                self.builds.set(self.builds.get() + 1);
                Ok(fs::write(folder.join("file"), name).map(|()| Vec::new()))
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
        assert!(!fixture.cache.take_disturbance());
        fs::write(&file, "\0").unwrap();
        fixture.get("a");
        assert_eq!(fs::read(file).unwrap(), b"a");
    }

    #[test]
    fn a_text_is_made_once_and_an_error_is_not_kept() {
        let cache = Fixture::with_room_for(5).cache;
        assert!(cache.text(&[b"a"], || Err(io::Error::other("no").into())).is_err());
        assert_eq!(cache.text(&[b"a"], || Ok("one".into())).unwrap(), "one");
        assert_eq!(cache.text(&[b"a"], || Ok("two".into())).unwrap(), "one");
        assert_eq!(cache.text(&[b"a", b""], || Ok("two".into())).unwrap(), "two");
    }

    #[test]
    #[cfg_attr(windows, ignore = "Wine cannot remove a folder that is open")]
    fn a_deletion_is_noticed_after_a_build_and_during_one() {
        let fixture = Fixture::with_room_for(5);
        let delete = || fs::remove_dir_all(&fixture.cache.root);
        fixture.get("a");
        delete().unwrap();
        assert!(fixture.cache.take_disturbance() && !fixture.cache.take_disturbance());
        let refused = fixture.cache.get_or_make(Key::new(), |_| Ok(Err(delete())));
        assert!(refused.is_err() && fixture.cache.take_disturbance());
    }

    #[test]
    fn a_full_cache_drops_old_entries_and_left_overs_but_none_in_use() {
        let fixture = Fixture::with_room_for(1);
        let left_over = fixture.cache.root.join(format!("{UNFINISHED}killed"));
        fs::create_dir(&left_over).unwrap();
        let in_use = fixture.get("a");
        let old = fixture.get("b").folder;
        hold_folder(&old).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        fixture.get("c");
        assert!(in_use.folder.exists() && !old.exists() && !left_over.exists());
    }
}
