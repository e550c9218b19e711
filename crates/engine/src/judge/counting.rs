//! Runs of counted builds. They show where to look, and never decide a verdict.

use banrye_base::fault::Result;
use banrye_exec::parallel::join;
use banrye_exec::process::{Job, Limits, MIB, Run};
use banrye_exec::program::{Counts, Start};

use super::answers::Ask;
use super::case::{Answer, Case};
use super::jury_program::MEGABYTES;
use super::panel::Member;
use super::runner::Runner;
use super::{Conditions, Judge};
use crate::budget::run;

/// What the solution and the lead did on one input.
#[derive(Default)]
pub struct Screening {
    pub counts: [Option<Counts>; 2],
    /// Where nothing seems wrong, the solution's output. Else the input is worth a trial.
    pub passing_output: Option<Vec<u8>>,
}

impl Runner<'_> {
    /// For a counted build, which ends a long run by itself.
    pub fn count(&self, case: &Case) -> Result<(Run, Option<Counts>)> {
        let job = Job::new(b"", Limits::new(run::TO_COUNT, MEGABYTES * MIB));
        let run = self.run(case, job, Start::Warm)?;
        let counts = Counts::of(&run);
        Ok((run, counts))
    }
}

impl<'a> Judge<'a> {
    /// The counted builds of the solution and of the lead, which are made side by side.
    pub fn counted(&self) -> Result<[Option<Runner<'a>>; 2]> {
        let jury = self.jury();
        let lead =
            jury.panel.lead().filter(|_| jury.panel.gives_answers() && !jury.problem.has_peers);
        let (own, lead) = join(
            || self.twins().counted(jury),
            || lead.map_or(Ok(None), |it| self.counted_reference(it)),
        );
        Ok([own?, lead?])
    }

    pub fn counted_reference(&self, member: &Member) -> Result<Option<Runner<'a>>> {
        member.twins()?.counted(self.jury())
    }

    /// A program that has no counted build runs as it is.
    pub fn screen(&self, [own, lead]: &[Option<Runner>; 2], case: &Case) -> Result<Screening> {
        let (jury, mut screening) = (self.jury(), Screening::default());
        let answer = match lead {
            Some(lead) => {
                let (run, counts) = lead.count(case)?;
                screening.counts[1] = counts;
                let place = jury.panel.lead().map_or(0, |it| it.place);
                run.succeeded().then_some(Answer::Reference {
                    place,
                    fresh: false,
                    text: run.stdout,
                })
            }
            None => {
                let ask = Ask::WithinCapacity(run::ANSWER);
                self.waiting_for(|| jury.answer(case, Start::Warm, ask)).ok().flatten()
            }
        };
        if answer.is_none() && jury.panel.gives_answers() {
            return Ok(screening);
        }
        let case = Case { answer, ..case.clone() };
        let (run, counts) = match own {
            Some(own) => own.count(&case)?,
            None => (self.run(&case, Conditions::new(Start::Warm, self.limits()))?, None),
        };
        screening.counts[0] = counts;
        let passes = matches!(jury.rejection(self.solution(), &case, &run, Start::Warm), Ok(None));
        Ok(Screening { passing_output: passes.then_some(run.stdout), ..screening })
    }
}
