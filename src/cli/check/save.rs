//! `--save`: writes a counterexample as a test, under a name that no file has.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{Message, message};
use banrye_engine::check::Counterexample;

/// Gives its number, and a note that says where it is.
pub fn save(folder: &Path, failure: &Counterexample) -> Result<(u64, Message)> {
    fs::create_dir_all(folder).map_err(|error| Fault::unwritable(folder, &error))?;
    let contents = [("in", Some(failure.input.as_bytes())), ("out", failure.expected.as_deref())];
    let files_of = |number: u64| {
        contents.map(|(extension, text)| {
            (folder.join(format!("counterexample-{number}.{extension}")), text)
        })
    };
    let is_free =
        |number: &u64| files_of(*number).iter().all(|(path, _)| path.symlink_metadata().is_err());
    let (number, mut names) = ((1..).find(is_free).unwrap_or_default(), Vec::new());
    for (path, text) in files_of(number) {
        let Some(text) = text else { continue };
        let written = File::create_new(&path).and_then(|mut file| file.write_all(text));
        written.map_err(|error| Fault::unwritable(&path, &error))?;
        names.push(path.display().to_string());
    }
    let names = names.join(", ");
    Ok((number, message!("Saved {names}", "저장했습니다: {names}")))
}
