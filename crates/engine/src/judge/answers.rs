//! Asks the panel for the right answer.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use banrye_base::fault::{Kind, Result};
use banrye_exec::parallel::map;
use banrye_exec::program::Start;

use super::capacity::Size;
use super::case::{Answer, Case};
use super::jury::Jury;
use super::panel::Member;
use crate::budget::run;

/// How long a reference gets. Running out of it is no fault.
#[derive(Clone, Copy)]
pub enum Ask {
    Exactly(Duration),
    /// An accepted solution gets all that its problem allows, if that is more.
    AtLeast(Duration),
    /// The same, unless inputs of this size have proved too much for it.
    WithinCapacity(Duration),
}

impl Jury<'_> {
    /// The lead's or the built-in solver's, if it comes in time.
    pub fn answer(&self, case: &Case, start: Start, ask: Ask) -> Result<Option<Answer>> {
        match self.panel.gives_answers() {
            true if self.problem.has_peers => self.commonest_answer(case, start, ask, None),
            true => self.answer_of(self.panel.lead(), case, start, ask),
            false => Ok(None),
        }
    }

    /// A brute force may lead, so any member that can answer a large input does.
    pub(super) fn answer_of_large(
        &self,
        case: &Case,
        is_full_size: bool,
    ) -> Result<Option<Answer>> {
        let is_able = |it: &&Member| it.has_done_full_size.load(Relaxed);
        let first = self.panel.members().find(is_able).or(self.panel.lead());
        let Some(first) = first.filter(|_| self.panel.gives_answers() && !self.problem.has_peers)
        else {
            return self.answer(case, Start::Fresh, Ask::AtLeast(run::ANSWER));
        };
        let ask = |member: &&Member| {
            // One shape that is too slow for it says nothing of the others, unless it is a brute force.
            let ask = match member.is_accepted || is_able(member) {
                true => Ask::AtLeast(run::ANSWER),
                false => Ask::WithinCapacity(run::ANSWER),
            };
            let answer = match self.answer_of(Some(member), case, Start::Fresh, ask) {
                // A brute force is seldom written to hold this much.
                Err(fault) if fault.kind == Kind::Reference && !case.origin.is_inferred() => None,
                answer => answer?,
            };
            member.has_done_full_size.fetch_or(is_full_size && answer.is_some(), Relaxed);
            Ok(answer)
        };
        match ask(&first)? {
            None if !first.is_accepted && !is_able(&first) => {
                Ok(map(self.context.jobs, &self.others(first)?, ask)?.into_iter().flatten().next())
            }
            answer => Ok(answer),
        }
    }

    /// A member's, or else the built-in solver's.
    pub(super) fn answer_of(
        &self,
        member: Option<&Member>,
        case: &Case,
        start: Start,
        ask: Ask,
    ) -> Result<Option<Answer>> {
        let Some(member) = member else {
            let solved = self.panel.solver.map(|it| it.answer(&case.input)).transpose()?;
            return Ok(solved.map(|text| Answer::Builtin(text.into_bytes())));
        };
        let (time, size) = match ask {
            Ask::Exactly(time) => (time, None),
            Ask::AtLeast(time) => (time.max(self.least_time(member)?), None),
            Ask::WithinCapacity(time) => {
                (time.max(self.least_time(member)?), Some(Size::of(&case.input)))
            }
        };
        if size.is_some_and(|size| !member.capacity.lock().admits(size)) {
            return Ok(None);
        }
        let run = member.program.solve(self.task, case, start, time)?;
        match (size, &run) {
            (Some(size), Some(run)) => member.capacity.lock().note_done(size, run.wall, time),
            (Some(size), None) => member.capacity.lock().note_too_slow(size),
            (None, _) => {}
        }
        Ok(run.map(|run| {
            member.note_output(&run.stdout);
            Answer::Reference { place: member.place, fresh: run.fresh, text: run.stdout }
        }))
    }

    pub(super) fn time_for_a_twin(&self, member: &Member) -> Result<Duration> {
        Ok(run::for_a_twin(self.least_time(member)?.max(run::ANSWER)))
    }

    fn least_time(&self, member: &Member) -> Result<Duration> {
        let derived = self.panel.derived_time.get().copied().flatten();
        let limits = self.problem.limits_for(member.program.program()?.language(), derived);
        Ok(if member.is_accepted { limits.cpu } else { Duration::ZERO })
    }
}
