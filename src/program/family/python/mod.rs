//! Python and PyPy. A warm run is a fork of one started interpreter.

use regex_lite::Regex;

use super::{WarmBuild, build_runtime};
use crate::fault::Result;
use crate::program::build::Compiler;

const SERVER: (&str, &str) = ("fork_server.py", include_str!("fork_server.py"));

pub(super) fn warm_runtime(compiler: &Compiler) -> Result<Option<WarmBuild>> {
    let words = |folder: &str| vec![format!("{folder}/{}", SERVER.0)];
    let entry = build_runtime(compiler, &[SERVER], &[])?;
    Ok(entry.and_then(|entry| WarmBuild::launched_before("{source}", compiler, entry, words)))
}

/// Python obeys an encoding named in the first two lines, and the copy is no longer in it.
pub fn declared_utf8(text: String) -> String {
    let declaration = Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    declaration.expect("the pattern is fixed").replace(&text, "${1}utf-8").into_owned()
}
