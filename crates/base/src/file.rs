//! Reading the files that a user names, with errors that name them back.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;

use crate::fault::{Fault, Kind, Result};
use crate::text::{Message, into_lines, message};

const LARGEST_MIB: u64 = 256;

/// The last part of a path.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The folder that holds a file.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// All that `reader` holds. `path` is its name in an error of this `kind`.
pub fn read_all(reader: impl Read, path: &Path, kind: Kind) -> Result<Vec<u8>> {
    read_about(0, reader, path, kind)
}

pub fn read_bytes(path: &Path, kind: Kind) -> Result<Vec<u8>> {
    let unreadable = |error| Fault::unreadable(kind, path, &error);
    let file = File::open(path).map_err(unreadable)?;
    read_about(file.metadata().map_err(unreadable)?.len(), file, path, kind)
}

/// `length` is what the reader is said to hold. A pipe says 0, and a file may be growing.
fn read_about(length: u64, reader: impl Read, path: &Path, kind: Kind) -> Result<Vec<u8>> {
    let too_large = || {
        let message = message!(
            "it is over {LARGEST_MIB} MiB, the most that banrye reads",
            "읽을 수 있는 최대 크기인 {LARGEST_MIB} MiB를 넘습니다"
        );
        Fault::new(kind, message).in_file(path.display())
    };
    if length > LARGEST_MIB << 20 {
        return Err(too_large());
    }
    let unreadable = |error| Fault::unreadable(kind, path, &error);
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length as usize).map_err(|error| unreadable(error.into()))?;
    let read = reader.take((LARGEST_MIB << 20) + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if read as u64 > LARGEST_MIB << 20 { Err(too_large()) } else { Ok(bytes) }
}

/// The file's text in whichever encoding it was saved, with LF line ends.
pub fn read_text(path: &Path, kind: Kind) -> Result<String> {
    read_bytes(path, kind).map(into_lines)
}

/// Reads one of banrye's own TOML files, in a format `version` up to `newest`.
pub fn parse_toml<T: DeserializeOwned>(text: &str, newest: u32, kind: Kind) -> Result<T> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: Option<toml::Spanned<u32>>,
    }
    let misread = |error: toml::de::Error| {
        let fault = Fault::new(kind, mistake_in_toml(error.message()));
        match error.span() {
            Some(span) => fault.at(text, span),
            None => fault,
        }
    };
    // First, as a newer version's keys would otherwise look like mistakes.
    let Versioned { version } = toml::from_str(text).map_err(misread)?;
    if let Some(version) = version.filter(|version| !(1..=newest).contains(version.get_ref())) {
        let message = message!(
            "this banrye reads version {newest} of this file",
            "이 banrye는 이 파일의 버전 {newest}만 읽을 수 있습니다"
        );
        let help = message!(
            "Update banrye, or correct the number.",
            "banrye를 업데이트하거나 번호를 고치세요."
        );
        return Err(Fault::new(kind, message).at(text, version.span()).with_help(help));
    }
    toml::from_str(text).map_err(misread)
}

/// A parser's complaint, which is only ever in English.
pub fn framed(complaint: &str) -> Message {
    message!("{complaint}", "잘못 적힌 곳이 있습니다 ({complaint})")
}

/// The commonest complaint is translated, and the rest framed.
fn mistake_in_toml(complaint: &str) -> Message {
    match complaint.strip_prefix("unknown field ").and_then(|rest| rest.split_once(", expected ")) {
        Some((key, known)) => {
            let known = known.trim_start_matches("one of ");
            message!(
                "unknown key {key}; the keys are {known}",
                "모르는 키입니다: {key}. 쓸 수 있는 키: {known}"
            )
        }
        None => framed(complaint),
    }
}
