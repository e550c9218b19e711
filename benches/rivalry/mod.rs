//! What the benchmarks against other tools share.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::bench_folder::{Folder, Result, timed};

/// The system's own starts far sooner than a version manager's, and that is most of a peer's time.
pub const PYTHON: &str = "/usr/bin/python3";
const OJ_REQUIREMENTS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/requirements.txt");

/// Has banrye use [`PYTHON`] in the folder too. Gives the path of `oj`, which the first call installs.
pub fn prepare(folder: &Folder) -> Result<PathBuf> {
    let environment = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers/venv");
    if !environment.join("bin/oj").exists() {
        timed(Command::new(PYTHON).args(["-m", "venv"]).arg(&environment))?;
        timed(Command::new(environment.join("bin/pip")).args(["install", "-r", OJ_REQUIREMENTS]))?;
    }
    fs::create_dir_all(folder.path("config/banrye"))?;
    let languages = format!("[language.python]\nrun = ['{PYTHON}', '{{source}}']\n");
    fs::write(folder.path("config/banrye/languages.toml"), languages)?;
    // oj looks online for updates unless it has an answer from the last hours.
    let answer = serde_json::json!({"time": u32::MAX, "version": "0.0.0"});
    let answers =
        serde_json::json!({"online-judge-tools": answer, "online-judge-api-client": answer});
    fs::create_dir_all(folder.path("cache/online-judge-tools"))?;
    fs::write(folder.path("cache/online-judge-tools/pypi.json"), answers.to_string())?;
    Ok(environment.join("bin/oj"))
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
