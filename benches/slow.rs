//! What the hunt adds to a pass, and how long a time-out takes to report, on the gallery of slow
//! programs. Needs gcc, g++, a JDK, Python and Node.js.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod bench_folder;

use std::path::Path;
use std::time::Instant;

use bench_folder::{Folder, Result};
use serde_json::Value;

fn main() -> Result<()> {
    let folder = Folder::new()?;
    let gallery = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/slow");
    println!("{:44}{:>9}{:>9}{:>9}{:>10}", "", "verdict", "seconds", "at most", "exponent");
    for entry in walkdir::WalkDir::new(&gallery).sort_by_file_name() {
        let source = entry?.into_path();
        let name = source.file_name().unwrap_or_default().to_string_lossy();
        if !name.starts_with("TLE") && !name.starts_with("quick") {
            continue;
        }
        // The first check makes the builds.
        check(&folder, &source)?;
        let (report, seconds) = check(&folder, &source)?;
        let (seconds, goal) =
            match report["time_ms"].as_f64().filter(|_| report["verdict"] == "TLE") {
                // A run that timed out has taken its limit.
                Some(limit) => (seconds, 3.0 * limit / 1000.0 + 5.0),
                None => (report["search"]["hunt_seconds"].as_f64().ok_or("no search")?, 3.0),
            };
        let (name, verdict) = (
            source.strip_prefix(&gallery)?.display().to_string(),
            report["verdict"].as_str().ok_or("no verdict")?,
        );
        let exponent = report["growth"]["exponent"].to_string();
        println!("{name:44}{verdict:>9}{seconds:>9.1}{goal:>9.1}{exponent:>10}");
    }
    Ok(())
}

fn check(folder: &Folder, source: &Path) -> Result<(Value, f64)> {
    let started = Instant::now();
    let output = folder.check("").arg(source).output()?;
    Ok((serde_json::from_slice(&output.stdout)?, started.elapsed().as_secs_f64()))
}
