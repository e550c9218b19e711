//! A check of a work, as a job. It is `why`'s, and the page sees each part of its result as that comes.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Locale, Message, ending_in_a_newline, message, without_page_spaces};
use banrye_engine::budget::{Allowance, Editing, Effort};
use banrye_engine::check::{self, Counterexample, Part, Plan, Report, Request, Understanding};
use banrye_engine::event::{Event, Listener};
use banrye_engine::judge::Origin;
use banrye_engine::search::GivenInput;
use banrye_exec::process::Cancel;
use banrye_exec::program::{Isolation, LocalMachine};
use banrye_format::Description;
use banrye_format::learn::Draft;
use serde::Deserialize;

use super::files::WorkFiles;
use super::jobs::Job;
use super::store::Id;
use super::work::Work;
use super::{Desk, understanding};
use crate::report::check::html::parts::{self, Parts};
use crate::report::{app, note};

/// For each of the search, the shrinking and the edits.
const PATIENT: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
pub struct OwnInput {
    input: String,
    expected: String,
}

pub fn machine(cancel: &Cancel) -> Result<LocalMachine> {
    LocalMachine::open(Isolation { guarded: true, fresh_only: false }, cancel)
}

pub fn start(desk: &Arc<Desk>, id: Id, work: Work, own: Option<OwnInput>) -> Result<()> {
    let (files, plan) = (WorkFiles::whole(desk, &id, &work)?, plan(desk, &id, &work, own));
    if work.solution.text.trim().is_empty() {
        return Err(Fault::new(
            Kind::Usage,
            message!("Paste your code first.", "먼저 내 코드를 붙여 넣어 주세요."),
        ));
    }
    if plan.only.as_ref().is_some_and(|it| it.text.trim().is_empty()) {
        return Err(Fault::new(
            Kind::Usage,
            message!("Type an input first.", "먼저 입력을 적어 주세요."),
        ));
    }
    let (name, own_desk) = (id.0.clone(), desk.clone());
    desk.jobs.start(&name, move |job| {
        job.change(|state| state.revision = work.revision());
        let view = Arc::new(View { desk: own_desk, job: job.clone(), id, work, files, plan });
        let (_turn, machine) = (view.desk.jobs.take_a_turn(job)?, machine(&job.cancel)?);
        let WorkFiles { solution, lookup, .. } = &view.files;
        let request = Request { source: solution, others: &[], problem: lookup, plan: &view.plan };
        view.conclude(&check::check(request, &machine, view.clone(), &job.cancel));
        Ok(())
    })
}

fn plan(desk: &Desk, id: &Id, work: &Work, own: Option<OwnInput>) -> Plan {
    let allowance = match work.is_patient {
        true => Allowance {
            search: Effort::Time(PATIENT),
            shrinking: PATIENT,
            editing: Some(Editing::Time(PATIENT)),
            counts: true,
        },
        false => Allowance { editing: Some(Editing::Usual), ..Allowance::default() },
    };
    let pasted = |text: &str| ending_in_a_newline(without_page_spaces(text));
    let only = own.map(|OwnInput { input, expected }| GivenInput {
        path: "input".into(),
        text: pasted(&input),
        answer: Some(pasted(&expected)).filter(|it| !it.trim().is_empty()),
    });
    Plan { only, earlier: desk.store.counterexamples(id, work), allowance, ..Plan::default() }
}

struct View {
    desk: Arc<Desk>,
    job: Arc<Job>,
    id: Id,
    work: Work,
    files: WorkFiles,
    plan: Plan,
}

impl View {
    fn show(&self, parts: impl Fn(Locale) -> Parts) {
        let tidied = |(name, part)| (name, self.files.tidied(part));
        self.job.show(|locale| parts(locale).into_iter().map(tidied).collect());
    }

    fn conclude(&self, report: &Report) {
        self.show(|locale| {
            let fault = report.outcome.as_ref().err().map(|it| ("fault", app::fault(it, locale)));
            fault
                .into_iter()
                .chain(parts::whole(report, &self.work.solution.text, locale))
                .collect()
        });
    }

    fn note(&self, note: Message) {
        let note = self.files.without_the_folder(note);
        self.job.change(|state| {
            state.notes.retain(|it| *it != note);
            state.notes.push(note);
        });
    }
}

impl Listener for View {
    fn hear(&self, event: Event) {
        match event {
            Event::Began(stage) => {
                self.job.count.store(0, Relaxed);
                self.job.change(|state| state.doing = note::doing(stage));
            }
            Event::Stepped => drop(self.job.count.fetch_add(1, Relaxed)),
            Event::Warned(warning) => self.note(warning),
            Event::Noted(noted) => self.note(note::worded(noted)),
        }
    }

    fn see(&self, report: &Report, so_far: &Counterexample, up_to: Part) {
        self.show(|locale| parts::so_far(report, so_far, up_to, &self.work.solution.text, locale));
        // A stored test runs at every check anyway, and nothing may vouch for the user's own input.
        let is_a_test = matches!(so_far.origin, Origin::Test(_)) && !so_far.is_shrunk;
        if up_to == Part::Input
            && !is_a_test
            && self.plan.only.is_none()
            && let Err(fault) = self.desk.store.remember(&self.id, &self.work, &so_far.input)
        {
            self.note(fault.headline());
        }
    }

    fn see_description(&self, description: &Description, draft: Option<&Draft>) {
        // A draft refuses no input, since it may be too narrow.
        if let Some(Err(objection)) =
            self.plan.only.as_ref().map(|it| description.validate(&it.text))
            && draft.is_some()
        {
            let why = objection.headline();
            self.note(message!(
                "Your input is outside the constraints as they were understood ({why}). It shows nothing unless the problem allows it.",
                "내 입력이 banrye가 이해한 입력 조건에 맞지 않습니다({why}). 문제에서 허용하는 입력일 때만 의미가 있습니다.",
                why
            ));
        }
        let seen = (understanding::basis(&self.work), Understanding::of(description, draft));
        self.job.change(|state| state.understanding = Some(seen));
    }
}
