//! Reading the files that a user names, with errors that name them back.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;

use crate::fault::{Fault, Kind, Result};
use crate::text::{Message, decode_lines, message};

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
    let mut bytes = Vec::new();
    let read = reader.take((LARGEST_MIB << 20) + 1).read_to_end(&mut bytes);
    if read.map_err(|error| Fault::unreadable(kind, path, &error))? as u64 > LARGEST_MIB << 20 {
        let message = message!(
            "it is over {LARGEST_MIB} MiB, the most that banrye reads",
            "읽을 수 있는 최대 크기인 {LARGEST_MIB} MiB를 넘습니다"
        );
        return Err(Fault::new(kind, message).in_file(path.display()));
    }
    Ok(bytes)
}

pub fn read_bytes(path: &Path, kind: Kind) -> Result<Vec<u8>> {
    read_all(File::open(path).map_err(|error| Fault::unreadable(kind, path, &error))?, path, kind)
}

/// The file's text in whichever encoding it was saved, with LF line ends.
pub fn read_text(path: &Path, kind: Kind) -> Result<String> {
    read_bytes(path, kind).map(|bytes| decode_lines(&bytes))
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
