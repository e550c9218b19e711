//! Finds the `monaco` package, which holds the editor's scripts and does not export them.

use std::env;
use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["metadata", "--locked", "--format-version=1"]).stderr(Stdio::inherit());
    let metadata: Value = serde_json::from_slice(&cargo.output()?.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest =
        packages.find(|it| it["name"] == "monaco").and_then(|it| it["manifest_path"].as_str());
    let manifest = Path::new(manifest.ok_or("cargo knows no package `monaco`")?);
    println!("cargo::rerun-if-changed={}", manifest.display());
    println!("cargo::rustc-env=MONACO={}", manifest.with_file_name("js").join("release").display());
    Ok(())
}
