//! Precompiles `bits/stdc++.h`, which is most of the time that a C++ solution takes to build.

use std::ffi::OsString;

use super::includes::included;
use crate::fault::Result;
use crate::program::build::{Compiler, Entry, Recipe, Staged, optional};

const HEADER: &str = "bits/stdc++.h";

/// A folder to put first on the include path, if the recipe would gain by it. `g++` itself passes
/// over the precompiled header where it does not fit, as after a `#define` that it depends on.
pub fn header_folder(compiler: &Compiler, recipe: &Recipe) -> Result<Option<Entry>> {
    if included(&recipe.staged.text).next().is_none_or(|(first, _)| first != HEADER) {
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
                .chain(recipe.first_flags.clone())
                .collect(),
            lists_files: recipe.lists_files,
            ..Recipe::new(&staged, &template)
        }),
    )
}
