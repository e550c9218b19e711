//! Whose fault it is when a compiler fails, as far as its words can tell.

use std::io::{self, Write};
use std::path::Path;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Message, message};

use super::staging::Staged;
use crate::process::{MIB, caps_file_size, temporary_folder};
use crate::program::install::{install_command, with_advice};

/// The compiler refused the code.
#[derive(Clone, Debug, Default)]
pub struct CompileError {
    /// The compiler's own words.
    pub words: String,
    pub reason: Option<Message>,
}

/// The reason, where a linker or an assembler gives up on the size of the program's data.
pub fn too_much_data(said: &str) -> Option<Message> {
    const COMPLAINTS: [&str; 5] = [
        "relocation truncated to fit",
        "failed to convert GOTPCREL relocation",
        "is not in [-2147483648, 2147483647]",
        "too much data",
        "symbol too large",
    ];
    complains(said, &COMPLAINTS).then(|| {
        message!(
            "its global arrays are too large to build: together they take over 2 GB",
            "전역 배열이 너무 커서 빌드할 수 없습니다. 모두 합쳐 2 GB가 넘습니다"
        )
    })
}

/// Baekjoon and testcase.ac have Boost, so that it is missing here says nothing about the code.
pub fn missing_boost(said: &str) -> Option<Fault> {
    let is_missing =
        |line: &str| line.contains("fatal error: boost/") || line.contains("fatal error: 'boost/");
    let message = message!(
        "a program uses Boost, which is not installed",
        "Boost를 쓰는 프로그램이 있는데 Boost가 설치되어 있지 않습니다"
    );
    let fault =
        Fault::new(Kind::Toolchain, message).with_quote(said.lines().find(|it| is_missing(it))?);
    Some(with_advice(fault, install_command("boost")))
}

/// Whether the machine, and not a limit of ours, has left a tool without memory or processes.
pub fn was_starved(said: &str) -> bool {
    const COMPLAINTS: [&str; 7] = [
        "Killed signal",
        "out of memory",
        "memory exhausted",
        "Cannot allocate memory",
        "OutOfMemoryError",
        "failed to map segment",
        "Resource temporarily unavailable",
    ];
    complains(said, &COMPLAINTS)
}

fn complains(said: &str, complaints: &[&str]) -> bool {
    // A diagnostic that quotes the user's code may hold any words.
    let mut own_words = said.lines().filter(|line| !line.contains('"') && !line.contains(" | "));
    own_words.any(|line| complaints.iter().any(|words| line.contains(words)))
}

/// Whether a tool below the compiler made a larger file than we allow, where the shell would have.
pub fn met_our_file_limit(said: &str) -> bool {
    !caps_file_size() && complains(said, &["File size limit exceeded"])
}

/// A compiler that objects to code names the file, or else a linker names a symbol.
pub fn speaks_of_the_code(said: &str, staged: &Staged) -> bool {
    const LINKER: [&str; 5] = [
        "undefined reference",
        "undefined symbol",
        "Undefined symbols",
        "main package",
        "function main",
    ];
    staged.sources.is_empty()
        || staged.files.iter().any(|(name, _)| said.contains(&*name.to_string_lossy()))
        || LINKER.iter().any(|words| said.contains(words))
        // Python reports a wrong indentation without the file's name.
        || said.starts_with("Sorry: ")
}

/// A compiler that could not write may well name the file, so this is asked first.
pub fn require_room(folder: &Path, said: &str) -> Result<()> {
    let complaints = [
        ("No space left on device", io::ErrorKind::StorageFull),
        ("Disk quota exceeded", io::ErrorKind::QuotaExceeded),
        ("File too large", io::ErrorKind::FileTooLarge),
        ("File size limit exceeded", io::ErrorKind::FileTooLarge),
    ];
    let complaint = complaints.into_iter().find(|(words, _)| complains(said, &[words]));
    complaint
        .map_or(Ok(()), |(_, kind)| Err(kind.into()))
        .and_then(|()| tempfile::tempfile_in(folder)?.write_all(&vec![0; MIB as usize]))
        .map_err(|error| {
            let (cache, temporary) =
                (folder.parent().unwrap_or(folder).display(), temporary_folder());
            let temporary = temporary.display();
            Fault::from(error).with_quote(said).with_help(message!(
                "The compiler needs room in {cache} and in {temporary}.",
                "컴파일하려면 이 두 곳에 빈 공간이 있어야 합니다: {cache}, {temporary}"
            ))
        })
}
