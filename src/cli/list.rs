//! `banrye list`

use banrye_base::fault::Result;

use super::console::Console;
use super::locale::help;
use crate::builtin;
use crate::report;

#[derive(clap::Args)]
#[command(about = help("Describe the built-in problems", "내장 문제를 소개합니다"))]
pub struct Arguments {}

pub fn run(_: Arguments, console: Console) -> Result<u8> {
    console.print(&report::explanation::list(builtin::all(), console.locale))?;
    Ok(0)
}
