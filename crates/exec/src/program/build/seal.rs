//! What shows that a cache entry is still what was built, from files that are still the same.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use banrye_base::stamp::Stamp;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

const SEAL: &str = ".seal";
/// Apart from the seal, so that trimming the cache need read no more.
const SIZE: &str = ".size";

#[derive(Serialize, Deserialize)]
pub struct Seal {
    /// Of the entry's own files.
    digest: u64,
    /// Each file outside the entry that the build read, with its digest then, if that is known.
    pub read: Vec<(String, Option<u64>)>,
}

impl Seal {
    /// Seals a build that began at `began`, and `read` these files.
    pub fn write(folder: &Path, read: &[PathBuf], began: SystemTime) -> io::Result<Self> {
        let digest_then = |path: &PathBuf| {
            let digest = digest_of_file(path).ok();
            // Of a file that was saved meanwhile, the compiler may have seen either version.
            let meanwhile = began..=SystemTime::now();
            digest
                .filter(|_| Stamp::of(path).modified.is_none_or(|time| !meanwhile.contains(&time)))
        };
        let read =
            read.iter().map(|path| (path.display().to_string(), digest_then(path))).collect();
        let seal = Self { digest: digest_of_folder(folder)?, read };
        // Roughly the disk that the files take: each needs at least a block.
        let size: u64 = files_in(folder).map(|path| Stamp::of(&path).bytes + 4096).sum();
        fs::write(folder.join(SIZE), size.to_string())?;
        fs::write(folder.join(SEAL), serde_json::to_vec(&seal)?).map(|()| seal)
    }

    /// The folder's seal, if it still holds.
    pub fn verify(folder: &Path) -> Option<Self> {
        let seal: Self = serde_json::from_slice(&fs::read(folder.join(SEAL)).ok()?).ok()?;
        let is_same = |(path, then): &(String, Option<u64>)| {
            then.is_some() && digest_of_file(path.as_ref()).ok() == *then
        };
        let holds = seal.read.iter().all(is_same) && digest_of_folder(folder).ok()? == seal.digest;
        (holds && sealed_size(folder).is_some()).then_some(seal)
    }
}

pub fn sealed_size(folder: &Path) -> Option<u64> {
    fs::read_to_string(folder.join(SIZE)).ok()?.parse().ok()
}

/// The files that an entry's seal covers, in order of name.
pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries
        .filter(|it| it.file_type().is_file() && it.file_name() != SEAL && it.file_name() != SIZE)
        .map(walkdir::DirEntry::into_path)
}

fn digest_of_folder(folder: &Path) -> io::Result<u64> {
    let mut hasher = Xxh3Default::new();
    for path in files_in(folder) {
        hasher.update(path.strip_prefix(folder).unwrap_or(&path).as_os_str().as_encoded_bytes());
        hasher.update(&[crate::process::is_executable(&path).into()]);
        hasher.update(&digest_of_file(&path)?.to_le_bytes());
    }
    Ok(hasher.digest())
}

/// Against accidents, not attacks, and quick enough for a precompiled header.
fn digest_of_file(path: &Path) -> io::Result<u64> {
    let mut hasher = Xxh3Default::new();
    io::copy(&mut io::BufReader::with_capacity(1 << 16, File::open(path)?), &mut hasher)?;
    Ok(hasher.digest())
}
