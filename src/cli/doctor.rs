//! `banrye doctor`

use std::sync::Arc;

use banrye_base::fault::Result;
use banrye_engine::context::Context;
use banrye_engine::doctor;
use banrye_engine::event::Stage;
use banrye_exec::parallel::cores;
use banrye_exec::process::Cancel;
use banrye_exec::program::{Isolation, LocalMachine};

use super::console::Console;
use super::locale::help;
use super::progress::Progress;
use crate::report;

#[derive(clap::Args)]
#[command(about = help(
    "Show which languages work here, and how to install the rest",
    "이 컴퓨터에서 쓸 수 있는 언어를 확인하고, 없는 것의 설치 방법을 알려 줍니다",
))]
pub struct Arguments {}

pub fn run(_: Arguments, console: Console) -> Result<u8> {
    let (cancel, progress) = (Cancel::on_quit()?, Arc::new(Progress::new(console)));
    let machine = LocalMachine::open(Isolation { guarded: true, fresh_only: true }, &cancel)?;
    progress.begin(Stage::Compiling);
    let checkup =
        doctor::examine(&machine, &Context::new(&machine, progress.clone(), &cancel, cores()));
    progress.finish();
    console.print(&report::doctor::render(&checkup?, console.locale)).map(|()| 0)
}
