//! What the release of commit 7cee662 offers and stores beyond the first. Its constructs of the
//! input language are tested in [`super::descriptions`].

mod commands;
mod json;
mod stored;

use serde_json::Value;

use super::json::includes;
use crate::workspace::Workspace;

/// Prints the first word of its input, so that one build gives any output.
const ECHO_C: &str = r#"#include <stdio.h>
int main(void) { char word[99]; scanf("%98s", word); puts(word); }
"#;

/// With `echo.c`, and the release's frozen files in the working folder.
fn workspace() -> Workspace {
    let workspace = super::workspace();
    workspace.copy("tests/released/7cee662", "").write("echo.c", ECHO_C);
    workspace
}

#[track_caller]
fn assert_includes(report: &Value, expected: Value) {
    assert!(includes(report, &expected), "{report:#}\nlacks something of\n{expected:#}");
}
