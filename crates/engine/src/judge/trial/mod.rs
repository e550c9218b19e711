//! The one place that decides what an input means for a solution. Every stage calls it.
//!
//! A trial validates the input, has it answered, runs the solution and weighs a failure. Stages
//! differ only in their [`Purpose`], and [`Purpose::terms`] is the whole table of those differences.

#[cfg(test)]
mod tests;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_exec::process::{Limits, Run};
use banrye_exec::program::Start;

use super::answers::Ask;
use super::case::{Answer, Case, Failure, Judged};
use super::confirm;
use super::doubt::{self, Depth};
use super::judging::{Conditions, Judge};
use super::memory::{Key, Known};
use super::vote::Crash;
use crate::budget::run;

pub enum Trial<'a> {
    /// A validator refuses the input.
    Illegal,
    /// Nothing can tell a right output. If the solution was run all the same, it kept its limits and
    /// did not crash.
    Unanswered(Option<Run>),
    /// The jury breaks on the input, is split on it, or does no better. It counts against no one.
    Disputed,
    Passed(Run),
    /// If a warm run had a part in it, it is only a suspicion until [`Judge::confirm`].
    Failed(Box<Failure<'a>>),
}

impl<'a> Trial<'a> {
    pub fn failure(self) -> Option<Failure<'a>> {
        match self {
            Trial::Failed(failure) => Some(*failure),
            _ => None,
        }
    }

    pub fn run(&self) -> Option<&Run> {
        match self {
            Trial::Illegal | Trial::Disputed => None,
            Trial::Unanswered(run) => run.as_ref(),
            Trial::Passed(run) => Some(run),
            Trial::Failed(failure) => Some(&failure.run),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Purpose<'p> {
    /// A stored test.
    Test,
    /// The user's one input.
    Given,
    /// A case of the search, which its source has found legal.
    Search(Start),
    /// A large input. The solution's own time and memory are to show.
    Large(Largeness),
    /// A candidate for a smaller counterexample than this one.
    Shrink(&'p Failure<'p>),
    /// An input that is smaller than the smallest, and so has to pass as on a judge.
    Proof,
    /// An input to sift changed copies on, which has to be quick.
    Sift,
    /// One of many around this counterexample, which show when the solution fails. A failure is not
    /// doubted.
    Sample(&'p Failure<'p>),
}

#[derive(Clone, Copy)]
pub struct Largeness {
    pub is_full_size: bool,
    /// A validator may take seconds, so one that is very likely legal is asked about only if it fails.
    pub is_validated: bool,
}

/// Whether a suspicion gets more than one fresh run.
#[derive(Clone, Copy)]
pub enum Retry {
    Never,
    IfItPasses,
}

#[derive(Clone, Copy)]
struct Terms {
    conditions: Conditions<'static>,
    validates: bool,
    validates_a_failure: bool,
    asking: Asking,
    /// Whether an input with no answer is still run, for crashes, time and memory.
    runs_unanswered: bool,
    doubt: Doubt,
    /// There is a counterexample already, so a program of the jury that trips is let be.
    is_forgiving: bool,
}

/// How the panel is asked.
#[derive(Clone, Copy)]
enum Asking {
    TheLead(Ask),
    OfLarge { is_full_size: bool },
}

/// How far a failure is weighed within its trial.
#[derive(Clone, Copy)]
enum Doubt {
    /// Others may be running, so the stage has it confirmed afterwards.
    Later,
    /// As far as is quick. Shrinking seeks out any input on which two outputs differ, a reference's
    /// own mistake too.
    Quick,
    Full,
}

impl Terms {
    fn crash_on(&self, case: &Case) -> Crash {
        match self.is_forgiving || case.origin.is_inferred() {
            true => Crash::OfTheInput,
            false => Crash::OfTheReference,
        }
    }
}

impl Purpose<'_> {
    fn terms(self, judge: &Judge) -> Terms {
        let limits = judge.limits();
        let usual = Terms {
            conditions: Conditions::new(Start::Fresh, limits),
            validates: false,
            validates_a_failure: false,
            asking: Asking::TheLead(Ask::WithinCapacity(run::ANSWER)),
            runs_unanswered: true,
            doubt: Doubt::Later,
            is_forgiving: false,
        };
        let afterwards = Terms {
            validates: true,
            runs_unanswered: false,
            doubt: Doubt::Quick,
            is_forgiving: true,
            ..usual
        };
        match self {
            Purpose::Test => {
                Terms { asking: Asking::TheLead(Ask::WithinCapacity(run::PATIENCE)), ..usual }
            }
            Purpose::Given => Terms {
                asking: Asking::TheLead(Ask::Exactly(run::PATIENCE)),
                doubt: Doubt::Full,
                ..usual
            },
            Purpose::Search(start) => Terms {
                conditions: Conditions::new(start, limits),
                // The search's time is better spent on inputs that the reference can answer.
                runs_unanswered: !judge.jury().panel.gives_answers(),
                // Where one input was disputed many are, and each would stop the search for fresh runs.
                doubt: match judge.jury().panel.disputes.lock().exist() {
                    true => Doubt::Quick,
                    false => Doubt::Later,
                },
                ..usual
            },
            Purpose::Large(Largeness { is_full_size, is_validated }) => Terms {
                validates_a_failure: !is_validated,
                asking: Asking::OfLarge { is_full_size },
                doubt: Doubt::Full,
                ..usual
            },
            Purpose::Shrink(failure) => Terms {
                conditions: to_shrink(failure, limits),
                runs_unanswered: !failure.run.succeeded(),
                ..afterwards
            },
            Purpose::Proof => afterwards,
            Purpose::Sample(_) => {
                Terms { validates: true, doubt: Doubt::Later, ..Purpose::Sift.terms(judge) }
            }
            Purpose::Sift => Terms {
                conditions: Conditions::new(Start::Warm, limits.with_cpu(run::TO_SIFT)),
                validates: false,
                asking: Asking::TheLead(Ask::WithinCapacity(run::TO_SIFT)),
                ..afterwards
            },
        }
    }
}

fn to_shrink(Failure { run, rejection, .. }: &Failure, limits: Limits) -> Conditions<'static> {
    if run.timed_out() {
        Conditions::new(Start::Fresh, limits.with_cpu(run::to_shrink_a_time_out(limits.cpu)))
    } else if rejection.verdict.is_over_a_limit() {
        // Shrinking heads for the edge of a limit, where an input would fail only some of the time.
        let memory_bytes = limits.memory_bytes / 10 * 11;
        Conditions::new(Start::Fresh, Limits { memory_bytes, ..limits })
    } else {
        Conditions::new(Start::Warm, limits.with_cpu(run::to_shrink(run.wall, limits.cpu)))
    }
}

impl Judge<'_> {
    /// A case that has no answer is left with the reference's, if it gave one.
    pub fn trial<'c>(&self, case: &mut Case<'c>, purpose: Purpose) -> Result<Trial<'c>> {
        let (terms, revocations) = (purpose.terms(self), self.jury().context.revocations());
        let trial = match (purpose, self.jury().drafted()) {
            (Purpose::Shrink(first) | Purpose::Sample(first), Some(it))
                if it.needs_more(&case.input, &first.case.input) =>
            {
                Ok(Trial::Illegal)
            }
            _ => self.hold(case, &terms),
        };
        // The check ends on the first such output, but a crash could still shrink to one.
        let may_be_right = |it: &Failure| {
            terms.is_forgiving
                && self.jury().problem.needs_checker
                && it.rejection.difference.is_some()
        };
        let trial = trial.map(|trial| match trial {
            Trial::Failed(it) if may_be_right(&it) => Trial::Disputed,
            trial => trial,
        });
        let trial = trial
            .or_else(|fault| self.excuse(fault, case.origin.is_inferred(), terms.is_forgiving))?;
        let known = match &trial {
            // The limits of a trial may be wider than the real ones.
            Trial::Passed(run) if self.limits().admit(run) => {
                Known::Passed { fresh: terms.conditions.start == Start::Fresh }
            }
            Trial::Failed(failure) if !purpose.is_blind_to(failure) => return Ok(trial),
            _ => Known::Useless,
        };
        let (key, mut memory) = (Key::of(case), self.memory.lock());
        if matches!(purpose, Purpose::Shrink(_)) || known != Known::Useless && memory.has_room() {
            memory.note(key, known, revocations);
        }
        Ok(trial)
    }

    /// What a trial would show, if an earlier one has shown that already. No failure is recalled.
    pub fn recall(&self, case: &Case, purpose: Purpose) -> Option<Known> {
        let needs_fresh = purpose.terms(self).conditions.start == Start::Fresh;
        let known = self.memory.lock().recall(Key::of(case), self.jury().context.revocations());
        known.filter(|known| !needs_fresh || *known != Known::Passed { fresh: false })
    }

    /// For when fresh runs have contradicted an earlier trial.
    pub fn forget(&self) {
        self.memory.lock().forget();
    }

    /// What fresh runs make of a suspicion that a trial for this purpose gave. Nothing else may be
    /// running.
    pub fn confirm<'c>(
        &self,
        suspicion: Failure<'c>,
        purpose: Purpose,
        retry: Retry,
    ) -> Result<Trial<'c>> {
        let (terms, is_inferred) = (purpose.terms(self), suspicion.case.origin.is_inferred());
        let confirm = || {
            // What a warm validator has said is only a suspicion too.
            let revalidates = terms.validates || matches!(purpose, Purpose::Search(_));
            if revalidates && !self.jury().validators.admit(&suspicion.case, Start::Fresh)? {
                return Ok(Trial::Illegal);
            }
            let judged = match retry {
                Retry::Never => confirm::once(self, suspicion),
                Retry::IfItPasses => confirm::persistently(self, suspicion),
            };
            let depth = if terms.is_forgiving { Depth::Quick(Start::Fresh) } else { Depth::Full };
            match judged? {
                Judged::Passed(run) => Ok(Trial::Passed(run)),
                Judged::Failed(failure) => self.weigh_to(depth, *failure, &terms),
            }
        };
        confirm().or_else(|fault| self.excuse(fault, is_inferred, terms.is_forgiving))
    }

    /// A failure that a fresh trial for this purpose gave, unless there is any reason to doubt it.
    pub fn weigh<'c>(&self, failure: Failure<'c>, purpose: Purpose) -> Result<Trial<'c>> {
        self.weigh_to(Depth::Full, failure, &purpose.terms(self))
    }

    fn weigh_to<'c>(&self, depth: Depth, failure: Failure<'c>, terms: &Terms) -> Result<Trial<'c>> {
        let crash = terms.crash_on(&failure.case);
        let failure = doubt::weigh(self, failure, depth, crash)?;
        Ok(failure.map_or(Trial::Disputed, |it| Trial::Failed(it.into())))
    }

    fn hold<'c>(&self, case: &mut Case<'c>, terms: &Terms) -> Result<Trial<'c>> {
        let (jury, start) = (self.jury(), terms.conditions.start);
        if terms.validates && !jury.validators.admit(case, start)? {
            return Ok(Trial::Illegal);
        }
        if case.answer.is_none() {
            case.answer = self.answer(case, terms)?;
            if (terms.is_forgiving || case.origin.is_inferred())
                && self.is_no_answer_of_the_judge(case)
            {
                return Ok(Trial::Disputed);
            }
        }
        let is_answered = jury.judges(case);
        if !is_answered && !terms.runs_unanswered {
            return Ok(Trial::Unanswered(None));
        }
        let mut judged = self.judge_under(case, terms.conditions)?;
        // An input with no answer is kept for the solution's twins, and may fail there.
        if terms.validates_a_failure
            && (matches!(judged, Judged::Failed(_)) || !is_answered)
            && !jury.validators.admit(case, start)?
        {
            return Ok(Trial::Illegal);
        }
        // Peers may be split evenly, and the solution's own vote then decides.
        if let Judged::Failed(failure) = &judged
            && jury.problem.has_peers
            && failure.run.succeeded()
            && jury.giver_of(case).is_some()
        {
            let own = Some(jury.task.output(&failure.run));
            let answer = jury.commonest_answer(case, start, Ask::AtLeast(run::ANSWER), own)?;
            if answer
                .as_ref()
                .is_some_and(|it| Some(it.text()) != case.answer.as_ref().map(Answer::text))
            {
                case.answer = answer;
                judged = self.judge_under(case, terms.conditions)?;
            }
        }
        let run = match (judged, terms.doubt) {
            (Judged::Passed(run), _) => run,
            (Judged::Failed(failure), Doubt::Later) => return Ok(Trial::Failed(failure)),
            (Judged::Failed(it), Doubt::Quick) => {
                return self.weigh_to(Depth::Quick(start), *it, terms);
            }
            (Judged::Failed(it), Doubt::Full) => return self.weigh_to(Depth::Full, *it, terms),
        };
        match terms.asking {
            Asking::OfLarge { .. } if !is_answered => self.keep_unanswered(case, &run),
            _ if std::ptr::eq(case.rules, &jury.problem.rules) => {
                self.controls.offer(case, jury.task.output(&run));
            }
            _ => {}
        }
        Ok(if is_answered { Trial::Passed(run) } else { Trial::Unanswered(Some(run)) })
    }

    /// A judge's answers exist, and fit the type that its template returns. A draft knows neither.
    fn is_no_answer_of_the_judge(&self, case: &Case) -> bool {
        let Some((answer, drafted)) = case.answer.as_ref().zip(self.jury().drafted()) else {
            return false;
        };
        let function = self.solution().source.function.as_deref();
        drafted.is_unheard_of(case, answer)
            || function.is_some_and(|it| !it.can_return(answer.text()))
    }

    fn answer(&self, case: &Case, terms: &Terms) -> Result<Option<Answer>> {
        let (jury, start) = (self.jury(), terms.conditions.start);
        let ask = match terms.asking {
            Asking::TheLead(ask) => ask,
            Asking::OfLarge { is_full_size } => return jury.answer_of_large(case, is_full_size),
        };
        self.waiting_for(|| match terms.crash_on(case) {
            Crash::OfTheReference => jury.with_a_sound_lead(|_| jury.answer(case, start, ask)),
            Crash::OfTheInput => jury.answer(case, start, ask),
        })
    }

    /// An inferred description may be looser than the statement. A trusted program that breaks on
    /// one of its inputs is the sign of that.
    fn excuse<'c>(&self, fault: Fault, is_inferred: bool, is_forgiving: bool) -> Result<Trial<'c>> {
        let may_be_too_loose = is_inferred && self.jury().panel.gives_answers();
        match fault.kind {
            Kind::Validator if is_forgiving => Ok(Trial::Illegal),
            Kind::Reference | Kind::Checker | Kind::Interactor
                if is_forgiving || may_be_too_loose =>
            {
                Ok(Trial::Disputed)
            }
            _ => Err(fault),
        }
    }
}

impl Purpose<'_> {
    /// Whether the shrinker has no use for this failure.
    fn is_blind_to(self, found: &Failure) -> bool {
        matches!(self, Purpose::Shrink(failure) if !failure.is_like(found))
    }
}
