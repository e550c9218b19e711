//! Python and PyPy. A warm run is a child of one started interpreter, or on Windows a new module in it.
//!
//! Where there is a C compiler, CPython loads the native fork server, whose children borrow its
//! memory. That spares the hundreds of page faults which are most of the cost of a real fork.

use std::path::{self, Path};

use banrye_base::fault::Result;
use regex_lite::Regex;

use super::{Wrapper, build_runtime, native};
use crate::program::build::{Compiler, Profile};

pub const HOSTING: (&str, &str) = ("banrye_hosting.py", include_str!("banrye_hosting.py"));
const SERVER: (&str, &str) = if cfg!(windows) {
    ("module_server.py", include_str!("module_server.py"))
} else {
    ("fork_server.py", include_str!("fork_server.py"))
};
const PROFILER: (&str, &str) = ("profiler.py", include_str!("profiler.py"));

pub(super) fn wrapper(compiler: &Compiler, profile: Profile) -> Result<Option<Wrapper>> {
    if profile != Profile::Sampled {
        return warm_runtime(compiler);
    }
    let words = |folder: &str| vec![format!("{folder}/{}", PROFILER.0)];
    let entry = build_runtime(compiler, &[PROFILER, HOSTING], &[])?;
    Ok(entry.and_then(|entry| Wrapper::launched_before("{source}", compiler, entry, words)))
}

/// Each sample is what `faulthandler` prints: the newest thread first, and its innermost call.
pub fn sampled_lines(source: &Path, samples: &[u8]) -> Vec<Option<u32>> {
    let mention = format!("{}{}\", line ", path::MAIN_SEPARATOR, source.display());
    let line = |sample: &str| sample.split_once(&mention)?.1.split(' ').next()?.parse().ok();
    String::from_utf8_lossy(samples).split("Timeout (").skip(1).map(line).collect()
}

fn warm_runtime(compiler: &Compiler) -> Result<Option<Wrapper>> {
    let words = |folder: &str| vec![format!("{folder}/{}", SERVER.0)];
    let files = [&[SERVER, HOSTING], native::SERVER.as_slice()].concat();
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
        build_runtime(compiler, &[SERVER, HOSTING], &[])?
    };
    let warm = entry.and_then(|entry| Wrapper::launched_before("{source}", compiler, entry, words));
    Ok(warm.map(|warm| Wrapper { environment: &native::WITHOUT_RSEQ, ..warm }))
}

/// Python obeys an encoding named in the first two lines, and the copy is no longer in it.
pub fn declared_utf8(text: String) -> String {
    let declaration = Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    declaration.expect("the pattern is fixed").replace(&text, "${1}utf-8").into_owned()
}
