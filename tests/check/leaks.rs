//! The check for what a run leaves behind, on which every other test relies, does see a leak.

use std::fs;
use std::process::{Command, Stdio};

use crate::processes;
use crate::workspace::Workspace;

#[test]
#[should_panic(expected = "left behind")]
fn a_file_that_is_left_behind_fails_the_run() {
    Workspace::new().write("../tmp/forgotten", "").run("list");
}

#[test]
fn a_process_is_seen_even_after_its_folder_is_removed() {
    if !processes::are_visible("a leaked process") {
        return;
    }
    let workspace = Workspace::new();
    let folder = workspace.path("../tmp/scratch/run");
    fs::create_dir_all(&folder).unwrap();
    let mut leaked = Command::new("cat").current_dir(folder).stdin(Stdio::piped()).spawn().unwrap();
    fs::remove_dir_all(workspace.path("../tmp/scratch")).unwrap();
    assert!(!workspace.is_tidy());
    // This closes its input, which ends it.
    leaked.wait().unwrap();
    assert!(workspace.is_tidy());
}
