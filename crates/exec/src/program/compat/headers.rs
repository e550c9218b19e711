//! Local headers in folders whose names MinGW may be unable to open.

use std::path::{self, Component, Path, PathBuf};

use banrye_base::fault::Result;
use banrye_base::text::fingerprint;

use crate::program::build::{Compiler, Entry, Recipe, Staged, optional};
use crate::program::family::local_headers;
use crate::program::source::Source;

/// The `folders` as the compiler is to be told of them. If one's path is not ASCII, they are copies
/// in the entry that comes with them, and lie to each other as the originals do.
pub fn reachable(
    compiler: &Compiler,
    source: &Source,
    folders: &[&Path],
) -> Result<(Vec<PathBuf>, Option<Entry>)> {
    let absolute = folders.iter().map(path::absolute).collect::<Result<Vec<_>, _>>()?;
    if !cfg!(windows) || absolute.iter().all(|it| it.as_os_str().is_ascii()) {
        return Ok((absolute, None));
    }
    let real =
        Vec::from_iter(absolute.iter().map(|it| dunce::canonicalize(it).unwrap_or(it.clone())));
    let headers = local_headers(source).into_iter().map(|(path, text)| (path, text.into_bytes()));
    // A compiler drops a folder that does not exist, though `../a.h` may lead out of it.
    let placeholders = real.iter().map(|folder| (folder.join("banrye-folder"), Vec::new()));
    let files = headers.chain(placeholders).map(|(path, bytes)| (place(&path, &real), bytes));
    let staged = Staged { files: files.collect(), ..Staged::default() };
    Ok(match optional(compiler.compile(&Recipe::new(&staged, &[])))? {
        Some(entry) => {
            (real.iter().map(|it| entry.folder.join(place(it, &real))).collect(), Some(entry))
        }
        None => (absolute, None),
    })
}

/// Where the copy of `path` goes. Names below the `folders` stay, since an `#include` spells them.
fn place(path: &Path, folders: &[PathBuf]) -> PathBuf {
    let (mut original, mut copy) = (PathBuf::new(), PathBuf::new());
    for part in path.components() {
        original.push(part);
        let leads_to_a_folder = folders.iter().any(|it| it.starts_with(&original));
        match part {
            Component::RootDir => {}
            Component::Normal(name) if name.is_ascii() || !leads_to_a_folder => copy.push(name),
            _ => copy.push(format!("{:x}", fingerprint(&part) as u32)),
        }
    }
    copy
}
