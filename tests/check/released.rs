//! The two promises of each release: what was written against it keeps working, and what users
//! stored with it opens whole. `tests/released/` holds the frozen files. [`second`] has what commit
//! 7cee662 added, and the other modules are of commit 13cfb8f.
//!
//! A failure here is a broken promise, so mend the code and not the test. The terminal's wording
//! and the inputs that a seed gives are no part of the promises.

mod commands;
mod descriptions;
mod json;
mod languages;
mod library;
mod problems;
mod second;

use crate::workspace::{SUM_C, Workspace};

/// With a copy of `tests/released/` as `released/`, and the sum problems with two solutions.
fn workspace() -> Workspace {
    let workspace = Workspace::with_sums();
    workspace.copy("tests/released", "released");
    workspace.write("right.c", SUM_C).write("wrong.c", SUM_C.replace("a + b", "a | b"));
    workspace
}

/// A right solution to the sum problems that first uses up so much CPU time.
fn busy_c(seconds: f64) -> String {
    let wait = format!("{{ while (clock() < {seconds} * CLOCKS_PER_SEC);");
    format!("#include <time.h>\n{}", SUM_C.replacen('{', &wait, 1))
}

/// A right solution to the sum problems that first touches 100 MB.
fn hungry_c() -> String {
    let touch = "{ static volatile char all[100 << 20]; for (int i = 0; i < sizeof all; i += 4096) all[i] = 1;";
    SUM_C.replacen('{', touch, 1)
}
