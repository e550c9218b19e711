//! `banrye explain`

use super::console::Console;
use super::locale::help;
use super::solve::id_help;
use crate::fault::Result;
use crate::{problems, report};

#[derive(clap::Args)]
#[command(about = help("Describe a problem", "문제를 설명합니다"))]
pub struct Arguments {
    #[arg(help = id_help())]
    id: String,
}

pub fn run(arguments: Arguments, console: Console) -> Result<u8> {
    console.print(&report::explanation::list(&[problems::find(&arguments.id)?], console.locale))?;
    Ok(0)
}
