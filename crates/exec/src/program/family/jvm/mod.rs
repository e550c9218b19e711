//! Java and Kotlin. A warm run is a new class loader in one started JVM.

mod entry_class;

use std::ffi::OsString;
use std::path::PathBuf;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;

use super::{Built, Order, Wrapper, build_beside, build_runtime};
use crate::process::MIB;
use crate::program::build::{CompileError, Compiler, Entry, Profile};
use crate::program::driver;
use crate::program::install::{install_command, with_advice};
use crate::program::language::{Family, Language};

const SERVER: [(&str, &str); 3] = [
    ("Server.java", include_str!("Server.java")),
    ("Hooks.java", include_str!("Hooks.java")),
    ("CaseLoader.java", include_str!("CaseLoader.java")),
];
const PROFILER: (&str, &str) = ("Profiler.java", include_str!("Profiler.java"));
const JAVAC: [&str; 6] =
    ["javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-d", ".", "{source}"];

pub(super) fn build(compiler: &Compiler, order: &Order) -> Result<Built> {
    let built = build_beside(compiler, order, wrapper)?;
    if built.is_ok() && order.staged.main_class.is_empty() {
        let reason = message!("there is no `main` to start at", "시작할 `main`이 없습니다");
        return Ok(Err(CompileError { words: String::new(), reason: Some(reason) }));
    }
    Ok(built)
}

fn wrapper(compiler: &Compiler, profile: Profile) -> Result<Option<Wrapper>> {
    if profile != Profile::Sampled {
        return warm_runtime(compiler);
    }
    // The second compiler leaves no place in a counted loop where a thread can be sampled.
    let words = |folder: &str| {
        vec![
            format!("-Xbootclasspath/a:{folder}"),
            "-XX:TieredStopAtLevel=1".into(),
            "banrye.Profiler".into(),
        ]
    };
    let entry = build_runtime(compiler, &[PROFILER], &JAVAC)?;
    Ok(entry.and_then(|entry| Wrapper::launched_before("{class}", compiler, entry, words)))
}

fn warm_runtime(compiler: &Compiler) -> Result<Option<Wrapper>> {
    let words = |folder: &str| {
        vec![
            format!("-Xbootclasspath/a:{folder}"),
            "-XX:+IgnoreUnrecognizedVMOptions".into(),
            "-XX:+UnlockDiagnosticVMOptions".into(),
            // Every case loads its classes anew, so neither of these would pay off.
            "-XX:TieredStopAtLevel=1".into(),
            "-XX:-BytecodeVerificationRemote".into(),
            "banrye.Server".into(),
        ]
    };
    let entry = build_runtime(compiler, &SERVER, &JAVAC)?;
    let warm = entry.and_then(|entry| Wrapper::launched_before("{class}", compiler, entry, words));
    Ok(warm.map(|warm| Wrapper { extra_bytes: 256 * MIB, ..warm }))
}

/// What calls a function, and the option that lets a JVM find it.
pub fn driver(compiler: &Compiler) -> Result<(OsString, Entry)> {
    let entry = build_runtime(compiler, &[driver::JVM], &JAVAC)?.ok_or_else(|| {
        let message = message!(
            "calling a function on the JVM needs the `javac` of a JDK 11 or later",
            "JVM 언어의 함수를 호출하려면 JDK 11 이상의 `javac`가 필요합니다"
        );
        with_advice(Fault::new(Kind::Toolchain, message), install_command("java"))
    })?;
    let mut option = OsString::from("-Xbootclasspath/a:");
    option.push(&entry.folder);
    Ok((option, entry))
}

/// With a last dot, or empty.
pub fn package_of(text: &str) -> String {
    entry_class::outline(text, "").package
}

/// Where a file of this `name` starts. Empty for a language of another family.
pub fn outline(language: &Language, text: &str, name: PathBuf) -> entry_class::Outline {
    if language.family != Family::Jvm {
        return entry_class::Outline::default();
    }
    let mut file_class = name.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    if name.extension().is_some_and(|extension| extension == "kt") {
        // Kotlin names a file's class for the file, with a capital.
        file_class.get_mut(..1).map(str::make_ascii_uppercase);
        file_class += "Kt";
    }
    entry_class::outline(text, &file_class)
}
