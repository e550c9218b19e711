//! One reader for each way to keep a problem in files: our own, and other tools'.

mod boj_cli;
pub mod companion;
pub mod folder;
mod icpc;
pub mod listing;
mod oj;
mod testcase_ac;

use std::path::Path;

use banrye_base::fault::Result;

use super::Problem;
use super::builtin::Builtins;

/// Reads a folder in one layout, or gives None if it is not in that layout. The second path is
/// the solution's, for a layout that keeps several problems in one folder.
type Layout = fn(&Path, Option<&Path>) -> Result<Option<Problem>>;

/// Other tools'. The more a layout says of itself, the earlier it is tried.
const LAYOUTS: [Layout; 5] =
    [icpc::read, testcase_ac::read, companion::read, boj_cli::read, oj::read];

pub fn read_folder(
    folder: &Path,
    solution: Option<&Path>,
    builtins: Builtins,
) -> Result<Option<Problem>> {
    let other = || LAYOUTS.iter().find_map(|read| read(folder, solution).transpose());
    folder::read(folder, builtins).transpose().or_else(other).transpose()
}
