//! `doctor` and `collection add`, as jobs.

use std::path::PathBuf;
use std::sync::Arc;

use banrye_base::fault::Result;
use banrye_base::text::{Message, message, printable};
use banrye_engine::context::Context;
use banrye_engine::doctor;
use banrye_engine::problem::collection::{Address, Editor, Git};
use banrye_exec::parallel::cores;
use banrye_exec::program::{Isolation, LocalMachine};

use super::Desk;
use crate::report::app::setup;
use crate::report::doctor::problem_count;
use crate::report::page::prose::paragraph;

pub fn examine(desk: &Arc<Desk>) -> Result<()> {
    let own_desk = desk.clone();
    desk.jobs.start("doctor", move |job| {
        let _turn = own_desk.jobs.take_a_turn(job)?;
        job.change(|state| {
            state.doing = message!("Trying each language", "언어를 하나씩 확인하는 중");
        });
        let machine =
            LocalMachine::open(Isolation { guarded: true, fresh_only: true }, &job.cancel)?;
        let context = Context::new(&machine, Arc::new(drop), &job.cancel, cores());
        let checkup = doctor::examine(&machine, &context)?;
        job.show(|locale| vec![("checkup", setup::checkup(&checkup, locale).0)]);
        Ok(())
    })
}

pub fn collect(desk: &Desk, written: PathBuf) -> Result<()> {
    let address = Address::parse(&written)?;
    desk.jobs.start("collection", move |job| {
        let progress = |line: Option<&str>| {
            let reading = || message!("Reading the collection", "문제 모음을 읽는 중");
            let doing = line.map_or_else(reading, |it| Message::verbatim(printable(it)));
            job.change(|state| state.doing = doing);
        };
        progress(None);
        let mut editor = Editor::open(Git { cancel: &job.cancel, progress: &progress })?;
        let collection = match editor.at(&address).cloned() {
            Some(known) => known.absence().map_or(Ok(known), Err)?,
            None => editor.add(address)?,
        };
        let (name, size) = (&collection.name, problem_count(collection.problems().len()));
        let added = message!(
            "{name} is ready, with {size}. Now a problem's number is enough.",
            "문제 모음을 쓸 수 있습니다: {name} ({size}). 이제 문제 번호만 적으면 됩니다.",
            size
        );
        job.show(|locale| vec![("added", paragraph(&added, locale).0)]);
        Ok(())
    })
}
