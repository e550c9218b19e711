//! Python and PyPy. A warm run is a child of one started interpreter.
//!
//! Where there is a C compiler, CPython loads the native fork server, whose children borrow its
//! memory. That spares the hundreds of page faults which are most of the cost of a real fork.

use regex_lite::Regex;

use super::{WarmBuild, build_runtime, native};
use crate::fault::Result;
use crate::program::build::Compiler;

const SERVER: (&str, &str) = ("fork_server.py", include_str!("fork_server.py"));

pub(super) fn warm_runtime(compiler: &Compiler) -> Result<Option<WarmBuild>> {
    let words = |folder: &str| vec![format!("{folder}/{}", SERVER.0)];
    let files = [&[SERVER], native::SERVER.as_slice()].concat();
    let cc = [
        "cc",
        "-O2",
        "-fPIC",
        "-shared",
        "-Wl,-z,now",
        "-DLIBRARY",
        native::SERVER[0].0,
        "-o",
        "{program}",
    ];
    // On macOS, calling a `cc` that is not installed opens a dialog.
    let with_library =
        if cfg!(target_os = "linux") { build_runtime(compiler, &files, &cc)? } else { None };
    let entry = if with_library.is_some() {
        with_library
    } else {
        build_runtime(compiler, &[SERVER], &[])?
    };
    let warm =
        entry.and_then(|entry| WarmBuild::launched_before("{source}", compiler, entry, words));
    Ok(warm.map(|warm| WarmBuild { environment: &native::WITHOUT_RSEQ, ..warm }))
}

/// Python obeys an encoding named in the first two lines, and the copy is no longer in it.
pub fn declared_utf8(text: String) -> String {
    let declaration = Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    declaration.expect("the pattern is fixed").replace(&text, "${1}utf-8").into_owned()
}
