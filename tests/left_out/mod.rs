//! What a test does when this machine cannot run it.

use std::io::Write;

/// Names what is not tested and why. Under CI, where everything must run, that is a failure.
#[track_caller]
pub fn left_out(what: &str, why: &str) {
    let test = std::thread::current();
    let line = format!("not tested in {}: {what}, as {why}\n", test.name().unwrap_or("a test"));
    assert!(std::env::var_os("CI").is_none(), "{line}");
    // Straight to the stream, since the test runner hides what a passing test prints.
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}
