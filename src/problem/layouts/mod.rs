//! One reader for each way to keep a problem in files: our own, and other tools'.

mod boj_cli;
pub mod companion;
pub mod folder;
mod icpc;
mod listing;
mod oj;
mod testcase_ac;

use std::path::Path;

use super::Problem;
use crate::fault::Result;

/// Reads a folder in one layout, or gives None if it is not in that layout. The second path is
/// the solution's, for a layout that keeps several problems in one folder.
type Layout = fn(&Path, Option<&Path>) -> Result<Option<Problem>>;

/// The more a layout says of itself, the earlier it is tried.
const LAYOUTS: [Layout; 6] =
    [folder::read, icpc::read, testcase_ac::read, companion::read, boj_cli::read, oj::read];

pub fn read_folder(folder: &Path, solution: Option<&Path>) -> Result<Option<Problem>> {
    LAYOUTS.iter().find_map(|read| read(folder, solution).transpose()).transpose()
}
