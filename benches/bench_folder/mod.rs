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
        command
            .envs(["XDG_CACHE_HOME", "LOCALAPPDATA"].map(|name| (name, self.path("cache"))))
            .envs(["XDG_CONFIG_HOME", "APPDATA"].map(|name| (name, self.path("config"))));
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

/// The median of each figure over a few rounds. A busy spell then costs every figure alike.
pub fn medians<const N: usize>(mut round: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
    const ROUNDS: usize = 5;
    let mut rounds = (0..ROUNDS).map(|_| round()).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|figure| {
        rounds.sort_by(|one, other| one[figure].total_cmp(&other[figure]));
        rounds[ROUNDS / 2][figure]
    }))
}
