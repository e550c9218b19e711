//! A folder with the sample programs and an empty build cache, for the benchmarks of `check`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{fs, io};

use tempfile::TempDir;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> io::Result<Self> {
        let folder = Self(TempDir::new()?);
        for file in Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers").read_dir()? {
            let file = file?;
            fs::copy(file.path(), folder.path(file.file_name()))?;
        }
        Ok(folder)
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("XDG_CACHE_HOME", self.path("cache"));
        command
    }

    pub fn check(&self, arguments: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_banrye"), &format!("check --json {arguments}"))
    }
}

/// What a command that has to succeed prints, and the seconds that it takes.
pub fn timed(command: &mut Command) -> Result<(String, f64)> {
    let started = Instant::now();
    let output = command.output()?;
    assert!(output.status.success(), "{command:?}: {output:?}");
    Ok((String::from_utf8(output.stdout)?, started.elapsed().as_secs_f64()))
}

pub fn median_of_three(mut measure: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut figures = [measure()?, measure()?, measure()?];
    figures.sort_by(f64::total_cmp);
    Ok(figures[1])
}
