//! Warm runtimes, which pay for a language's start-up once instead of once a case.
//!
//! Each is a small program in this folder that speaks the protocol of `process/protocol.rs`. The
//! user's source is not changed for any of them.

use std::ffi::OsString;

use super::cache::Entry;
use super::command::PROGRAM_FILE;
use super::compiler::{Compiler, Recipe, optional};
use super::language::Family;
use super::staging::Staged;
use crate::fault::Result;
use crate::process::MIB;

const NATIVE: [(&str, &str); 2] =
    [("fork_server.c", include_str!("fork_server.c")), ("snapshot.h", include_str!("snapshot.h"))];
const PYTHON: [(&str, &str); 1] = [("fork_server.py", include_str!("fork_server.py"))];
const NODE: [(&str, &str); 1] = [("server.cjs", include_str!("server.cjs"))];
const JVM: [(&str, &str); 3] = [
    ("Server.java", include_str!("Server.java")),
    ("Hooks.java", include_str!("Hooks.java")),
    ("CaseLoader.java", include_str!("CaseLoader.java")),
];

pub struct Warmer {
    family: Family,
    entry: Entry,
}

impl Warmer {
    /// None if the language has no warm runtime, or this machine cannot build it.
    pub fn prepare(compiler: &Compiler) -> Result<Option<Self>> {
        let language = &compiler.toolchain.language;
        let c_compiler = match language.family {
            Family::C => language.compile.first().map_or("cc", String::as_str),
            _ => "cc",
        };
        let (files, command): (&[(&str, &str)], &[&str]) = match language.family {
            Family::C | Family::Rust => (
                &NATIVE,
                &[c_compiler, "-O2", "-fPIC", "-x", "c", "-c", NATIVE[0].0, "-o", "{program}"],
            ),
            Family::Jvm => (
                &JVM,
                &[
                    "javac",
                    "-J-XX:TieredStopAtLevel=1",
                    "-J-XX:-UsePerfData",
                    "-d",
                    ".",
                    "{source}",
                ],
            ),
            Family::Python => (&PYTHON, &[]),
            Family::Node => (&NODE, &[]),
            Family::Plain => return Ok(None),
        };
        let template: Vec<String> = command.iter().map(|&word| word.into()).collect();
        let built = compiler.compile(&Recipe::new(&Staged::of_files(files), &template));
        Ok(optional(built)?.map(|entry| Self { family: language.family, entry }))
    }

    /// What links the fork server into a native program. It lies idle there in a fresh run.
    pub fn link_flag(&self) -> Option<OsString> {
        let object = self.entry.folder.join(PROGRAM_FILE);
        match self.family {
            Family::C => Some(object.into()),
            Family::Rust => {
                Some(["-Clink-arg=".into(), object.into_os_string()].into_iter().collect())
            }
            _ => None,
        }
    }

    /// The language's `run` template, changed to start the warm runtime.
    pub fn template(&self, run: &[String]) -> Option<Vec<String>> {
        let folder = self.entry.folder.to_str()?;
        let (start, inserted) = match self.family {
            Family::Python => ("{source}", vec![format!("{folder}/{}", PYTHON[0].0)]),
            Family::Node => ("{source}", vec![format!("{folder}/{}", NODE[0].0)]),
            Family::Jvm => (
                "{class}",
                vec![
                    format!("-Xbootclasspath/a:{folder}"),
                    "-XX:+IgnoreUnrecognizedVMOptions".into(),
                    "-XX:+UnlockDiagnosticVMOptions".into(),
                    // Every case loads its classes anew, so neither of these would pay off.
                    "-XX:TieredStopAtLevel=1".into(),
                    "-XX:-BytecodeVerificationRemote".into(),
                    "banrye.Server".into(),
                ],
            ),
            _ => return Some(run.to_vec()),
        };
        let (before, after) = run.split_at(run.iter().position(|word| word == start)?);
        Some([before, &inserted, after].concat())
    }

    /// Room on top of a program's memory limit: for the runtime, and for earlier cases' garbage.
    pub fn extra_bytes(&self) -> u64 {
        if matches!(self.family, Family::Jvm | Family::Node) { 256 * MIB } else { 0 }
    }
}
