//! JavaScript. A warm run is a new call of the module in one started Node.js.

use super::{WarmBuild, build_runtime};
use crate::fault::Result;
use crate::process::MIB;
use crate::program::build::Compiler;

const SERVER: (&str, &str) = ("server.cjs", include_str!("server.cjs"));

pub fn warm_runtime(compiler: &Compiler) -> Result<Option<WarmBuild>> {
    let words = |folder: &str| vec![format!("{folder}/{}", SERVER.0)];
    let entry = build_runtime(compiler, &[SERVER], &[])?;
    let warm =
        entry.and_then(|entry| WarmBuild::launched_before("{source}", compiler, entry, words));
    Ok(warm.map(|warm| WarmBuild { extra_bytes: 256 * MIB, ..warm }))
}
