//! Precompiles `bits/stdc++.h`, which is most of the time that a C++ solution takes to build.

use std::ffi::OsString;

use super::cache::Entry;
use super::compiler::{Compiler, Recipe, optional};
use super::includes::included;
use super::staging::Staged;
use crate::fault::Result;

const HEADER: &str = "bits/stdc++.h";

/// A folder to put first on the include path, if `code` would gain by it. `g++` itself passes
/// over the precompiled header where it does not fit, as after a `#define` that it depends on.
pub fn header_folder(compiler: &Compiler, code: &str, flags: &[OsString]) -> Result<Option<Entry>> {
    if included(code).next().is_none_or(|(first, _)| first != HEADER) {
        return Ok(None);
    }
    let staged = Staged::of_files(&[(HEADER, &format!("#include_next <{HEADER}>\n"))]);
    let template: Vec<String> = (compiler.toolchain.language.compile.iter())
        .map(|word| word.replace("{program}", &format!("{HEADER}.gch")))
        .collect();
    optional(
        compiler.compile(&Recipe {
            first_flags: ["-c", "-w", "-x", "c++-header"]
                .map(OsString::from)
                .into_iter()
                .chain(flags.to_vec())
                .collect(),
            ..Recipe::new(&staged, &template)
        }),
    )
}
