//! Who sits on the panel: a reference that builds, gives the stored answers, and does not crash.
//! Any other is dropped with a note while another is left, and the last one's fault ends the check.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use banrye_exec::parallel::{map, sweep};
use banrye_exec::program::Start;

use super::answers::Ask;
use super::case::{Answer, Case, Origin};
use super::jury::{Jury, comment};
use super::panel::Member;
use super::stored::stored_case;
use crate::budget::{Phase, run};
use crate::event::Note;

/// Whether it is the fault of one reference, or of the tools for its language.
fn is_a_members(fault: &Fault) -> bool {
    matches!(fault.kind, Kind::Reference | Kind::Toolchain | Kind::Unsupported | Kind::Usage)
}

impl<'a> Jury<'a> {
    /// Finds a lead that is fit. Accepted solutions that came with the problem may all fail to build
    /// here, and the check then goes on without them.
    pub fn convene(&self) -> Result<()> {
        if self.problem.has_peers {
            return self.convene_peers();
        }
        let Some(lead) = self.panel.lead() else {
            return self.panel.solver.map_or(Ok(()), |_| self.vet(None));
        };
        let Err(fault) = self.admit(lead) else { return Ok(()) };
        let is_unbuilt = |it: &Member| it.is_accepted && it.program.program().is_err();
        if !is_a_members(&fault) || !self.panel.members().all(is_unbuilt) {
            return Err(fault);
        }
        self.panel.members().for_each(|it| it.is_dropped.store(true, Relaxed));
        self.context.note(Note::NoReferenceBuilds(fault));
        Ok(())
    }

    /// Drops the member unless it is fit.
    pub fn admit(&self, member: &Member) -> Result<()> {
        self.fitness(member).or_else(|fault| self.drop_member(member, fault))
    }

    /// All the fit members but this one.
    pub(super) fn others(&self, member: &Member) -> Result<Vec<&'a Member<'a>>> {
        let others = || Vec::from_iter(self.panel.members().filter(|it| it.place != member.place));
        let mut unknown = others();
        unknown.retain(|it| !matches!(it.fitness.get(), Some(Ok(()))));
        map(self.context.jobs, &unknown, |it| self.admit(it))?;
        Ok(others())
    }

    /// Gives the `fault` back unless it is the member's own, and another is fit.
    pub(super) fn drop_member(&self, member: &Member, fault: Fault) -> Result<()> {
        if !is_a_members(&fault) {
            return Err(fault);
        }
        let (_dropping, mut unfit) = (self.panel.dropping.lock(), vec![(member, fault)]);
        for other in self.panel.members().filter(|it| it.place != member.place) {
            match self.fitness(other) {
                Err(fault) if is_a_members(&fault) => unfit.push((other, fault)),
                fitness => {
                    fitness?;
                    unfit.retain(|(it, _)| !it.is_dropped.swap(true, Relaxed));
                    for (it, why) in unfit {
                        let name = it.program.source.short_name();
                        self.context.note(Note::ReferenceDropped { name, why });
                    }
                    return Ok(());
                }
            }
        }
        // What a reference has done says more than that another does not build.
        let telling = unfit.iter().position(|(it, _)| it.program.program().is_ok());
        Err(unfit.swap_remove(telling.unwrap_or(0)).1)
    }

    /// What `work` makes of the lead, which is replaced for as long as it is at fault.
    pub(super) fn with_a_sound_lead<T>(
        &self,
        work: impl Fn(Option<&Member>) -> Result<T>,
    ) -> Result<T> {
        loop {
            let lead = self.panel.lead();
            match (work(lead), lead) {
                (Err(fault), Some(lead)) => self.drop_member(lead, fault)?,
                (done, _) => return done,
            }
        }
    }

    /// Fails if no reference that is left gives a stored answer. Gives the lead's output, unless
    /// there is none or it is too slow to tell.
    pub fn require_agreement(&self, case: &Case, time: Duration) -> Result<Option<Vec<u8>>> {
        match self.problem.has_peers {
            true => Ok(None),
            false => self.with_a_sound_lead(|lead| self.agreement(lead, case, time)),
        }
    }

    pub fn is_fit(&self, member: &Member) -> Result<bool> {
        self.fitness(member)
            .map(|()| true)
            .or_else(|it| if is_a_members(&it) { Ok(false) } else { Err(it) })
    }

    fn fitness(&self, member: &Member) -> Result<()> {
        let examine = || member.program.program().and_then(|_| self.vet(Some(member)));
        member.fitness.get_or_init(examine).clone()
    }

    /// Tries a member, or else the built-in solver, on the stored answers that there is time for.
    fn vet(&self, member: Option<&Member>) -> Result<()> {
        let tests = Vec::from_iter(self.problem.tests.iter().filter(|it| it.answer.is_some()));
        let timer = self.context.budget.start(Phase::Vetting);
        let wanted = |index| index < tests.len() as u64 && !timer.is_up();
        let attempt = |index: u64| {
            let case = stored_case(self.problem, tests[index as usize], self.context)?;
            self.agreement(member, &case, run::ANSWER).map(|_| None::<()>)
        };
        // The others are tried side by side, or beside the search.
        let jobs = if member.is_none_or(|it| it.place == 0) { self.context.jobs } else { 1 };
        sweep(jobs, 0, wanted, attempt).found.map(drop)
    }

    fn agreement(
        &self,
        member: Option<&Member>,
        case: &Case,
        time: Duration,
    ) -> Result<Option<Vec<u8>>> {
        let answer = self.answer_of(member, case, Start::Fresh, Ask::Exactly(time))?;
        let Some(output) = answer.as_ref().map(Answer::text) else { return Ok(None) };
        let Some(rejection) = self.checkers.reject(case, output, Start::Fresh)? else {
            return Ok(Some(output.into()));
        };
        let name = match &case.origin {
            Origin::Test(name) => name,
            _ => "--expected",
        };
        let words = rejection.words().map(|[stored, given]| {
            message!(" (`{given}` for `{stored}`)", " (저장된 답 `{stored}`, 정답 코드 `{given}`)")
        });
        let words = words.unwrap_or_default();
        let what = message!(
            "disagrees with the answer of {name}{words}",
            "{name}의 답과 다른 답을 냅니다{words}",
            words
        );
        let fault = match member {
            Some(member) => member.program.blame(what),
            None => Fault::new(
                Kind::Reference,
                message!("the built-in solver {what}", "내장 정답 코드가 {what}", what),
            ),
        };
        Err(fault.with_quote(comment(rejection)).with_help(message!(
            "Mend whichever of the two is wrong. This says nothing about your solution.",
            "둘 중 틀린 쪽을 고치세요. 내 코드의 잘못은 아닙니다."
        )))
    }
}
