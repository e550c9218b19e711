//! A quick look at a file, to tell later whether it has changed.

use std::fs::{Metadata, Permissions};
use std::path::Path;
use std::time::SystemTime;

/// Of whatever the path leads to now. A missing file has one too.
#[derive(Debug, PartialEq, Eq)]
pub struct Stamp {
    pub bytes: u64,
    pub modified: Option<SystemTime>,
    /// Tells a file from one that took its place and kept its time.
    created: Option<SystemTime>,
    permissions: Option<Permissions>,
}

impl Stamp {
    pub fn of(path: &Path) -> Self {
        let metadata = path.metadata().ok();
        let metadata = metadata.as_ref();
        Self {
            bytes: metadata.map_or(0, Metadata::len),
            modified: metadata.and_then(|it| it.modified().ok()),
            created: metadata.and_then(|it| it.created().ok()),
            permissions: metadata.map(Metadata::permissions),
        }
    }
}
