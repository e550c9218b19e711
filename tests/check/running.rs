//! For tests that act on a banrye that is still running.

use std::process::Command;
use std::time::{Duration, Instant};

/// Waits for something that is bound to happen. The bound only keeps a broken test from hanging.
#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn signal(name: &str, process: u32) {
    let kill = ["-c", r#"kill -s "$0" "$1""#, name, &process.to_string()].map(str::to_owned);
    assert!(Command::new("sh").args(kill).status().unwrap().success());
}
