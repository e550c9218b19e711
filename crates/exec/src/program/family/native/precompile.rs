//! Precompiles `bits/stdc++.h` and `testlib.h`, which are most of the time that a build takes.
//!
//! The result is a folder to put first on the include path. It holds a precompiled header under
//! the name of the program's first `#include`, and beside it a plain one of the same meaning. `g++`
//! itself takes the plain one where the other does not fit, as after a `#define` that it depends on.
//! clang looks for none, and takes one only by a flag, ahead of all the program's text.

use std::ffi::OsString;

use banrye_base::fault::Result;

use super::includes::{Include, included, leading};
use super::testlib::{self, Opening};
use crate::program::build::{Compiler, Entry, Recipe, Staged, optional};
use crate::program::source::Source;

pub const ALL_STANDARD: &str = "bits/stdc++.h";

pub struct Precompiled {
    pub entry: Entry,
    /// What the compiler needs beside the include path.
    pub flags: Vec<OsString>,
}

/// None if the recipe would not gain by it.
pub fn header_folder(
    compiler: &Compiler,
    recipe: &Recipe,
    source: &Source,
) -> Result<Option<Precompiled>> {
    // Any other flag may name a file, or change what the compiler makes.
    let is_plain = |flag: &String| ["-std=", "-O", "-D"].iter().any(|it| flag.starts_with(it));
    if !source.flags.iter().all(is_plain) {
        return Ok(None);
    }
    if let Some(opening) = testlib::opening(recipe.staged, source) {
        return precompile(compiler, recipe, opening.includes[0].name, &with_testlib(&opening));
    }
    let is_own = |it: &Include| it.quoted && it.find(source.folder(), source).is_some();
    let text = recipe.staged.first_text();
    let first =
        if compiler.toolchain.is_clang { leading(text).next() } else { included(text).next() };
    if first.is_none_or(|it| it.name != ALL_STANDARD || is_own(&it)) {
        return Ok(None);
    }
    let staged = Staged::of_files(&[(ALL_STANDARD, &forwarding(ALL_STANDARD))]);
    precompile(compiler, recipe, ALL_STANDARD, &staged)
}

/// All of the opening, in its order. Each header has a guard, so once the first `#include` has
/// brought them all, the others do nothing.
fn with_testlib(opening: &Opening) -> Staged {
    let line = |include: &Include| {
        format!("{}\n", Include { quoted: include.name == testlib::HEADER, ..*include })
    };
    let lines: String = opening.includes.iter().map(line).collect();
    let mut staged = Staged::of_files(&[("opening.h", &lines)]);
    // A copy, so that problems which each bring the same testlib.h share one entry.
    staged.files.push((testlib::HEADER.into(), opening.testlib.clone()));
    let first = opening.includes[0].name;
    if first != testlib::HEADER {
        staged.files.push((first.into(), forwarding(first).into()));
    }
    staged
}

fn forwarding(name: &str) -> String {
    format!("#include_next <{name}>\n")
}

fn precompile(
    compiler: &Compiler,
    recipe: &Recipe,
    name: &str,
    staged: &Staged,
) -> Result<Option<Precompiled>> {
    let (file, is_clang) = (format!("{name}.gch"), compiler.toolchain.is_clang);
    let compile = compiler.toolchain.language.compile.iter();
    let template = Vec::from_iter(compile.map(|word| word.replace("{program}", &file)));
    // The folder is renamed once it is whole, so clang is not to look for its files there.
    let embedding = ["-Xclang", "-fmodules-embed-all-files"].into_iter().filter(|_| is_clang);
    let as_header =
        ["-c", "-w", "-x", "c++-header"].into_iter().chain(embedding).map(OsString::from);
    let entry = optional(compiler.compile(&Recipe {
        first_flags: as_header.chain(recipe.first_flags.clone()).collect(),
        last_flags: recipe.last_flags.clone(),
        lists_files: recipe.lists_files,
        ..Recipe::new(staged, &template)
    }))?;
    Ok(entry.map(|entry| {
        // The cache's key vouches for it, and clang would refuse it for a mere `-static`.
        let flags = ["-Xclang", "-fno-validate-pch", "-include-pch"].map(OsString::from);
        let flags = flags.into_iter().chain([entry.folder.join(&file).into()]);
        Precompiled { flags: flags.filter(|_| is_clang).collect(), entry }
    }))
}
