//! Finds processes by the folder that they work in.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use crate::left_out::left_out;

/// The id and name of each process that works in `folder` or below it.
pub fn working_in(folder: &Path) -> Vec<(u32, String)> {
    // The kernel gives real paths, which a folder behind a symbolic link would never match.
    let folder = folder.canonicalize().unwrap();
    // Errors are usual here, as processes end or belong to others. `are_visible` tells the rest.
    let all = fs::read_dir("/proc").into_iter().flatten().flatten();
    all.filter_map(|entry| {
        fs::read_link(entry.path().join("cwd")).ok().filter(|it| it.starts_with(&folder))?;
        let name = fs::read_to_string(entry.path().join("comm")).ok()?;
        Some((entry.file_name().to_str()?.parse().ok()?, name.trim().to_owned()))
    })
    .collect()
}

/// Whether [`working_in`] can see anything here. If not, `what` is named, and fails under CI.
pub fn are_visible(what: &str) -> bool {
    static SEES_ITSELF: OnceLock<bool> = OnceLock::new();
    let visible = *SEES_ITSELF
        .get_or_init(|| working_in(".".as_ref()).iter().any(|&(id, _)| id == std::process::id()));
    if !visible {
        left_out(what, "/proc does not show this machine's processes");
    }
    visible
}
