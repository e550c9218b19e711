//! The cases that a search tries in a second.

use crate::bench_folder::{Folder, Result, timed};

pub const SECONDS: f64 = 3.0;

pub fn banrye_rate(folder: &Folder, arguments: &str) -> Result<f64> {
    let (line, _) = timed(&mut folder.check(&format!("{arguments} --search-time {SECONDS}")))?;
    let report: serde_json::Value = serde_json::from_str(&line)?;
    let figure = |name| report["search"][name].as_f64().ok_or("no figure");
    Ok(figure("cases")? / figure("seconds")?)
}
