//! The file that the page follows. It is only ever read.

use std::path::{self, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::stamp::Stamp;
use parking_lot::Mutex;

use super::store::{Id, Store};

pub struct Followed {
    pub path: PathBuf,
    /// Of its work.
    pub id: Id,
    last_look: Mutex<Stamp>,
}

impl Followed {
    pub fn new(path: PathBuf) -> Result<Self> {
        let path =
            path::absolute(&path).map_err(|it| Fault::unreadable(Kind::Usage, &path, &it))?;
        let (id, last_look) =
            (Id::of(path.as_os_str().as_encoded_bytes()), Stamp::of(&path).into());
        Ok(Self { path, id, last_look })
    }

    /// Whether it is there, and as it was at the last look. One save is often several steps.
    pub fn is_calm(&self) -> bool {
        let mut last = self.last_look.lock();
        std::mem::replace(&mut *last, Stamp::of(&self.path)) == *last && self.path.exists()
    }

    /// Whether it had changed. If not, the page's own changes to the copy stay.
    pub fn copy_into(&self, store: &Store) -> Result<bool> {
        let text = file::read_text(&self.path, Kind::Usage)?;
        let digest = Some(Id::of(&text));
        store.update(&self.id, |stored| {
            stored.work.solution.text = text;
            std::mem::replace(&mut stored.followed, digest) != stored.followed
        })
    }
}
