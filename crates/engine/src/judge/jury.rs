//! The problem's side of a verdict, and the doubts about it that come before blaming a solution.

use std::sync::Arc;

use banrye_base::fault::Result;
use banrye_base::text::message;
use banrye_exec::process::Run;
use banrye_exec::program::{Program, Source, Start};

use super::case::{Answer, Case, Failure};
use super::checker::Checkers;
use super::jury_program::the_input;
use super::panel::{Member, Panel};
use super::rerun::rerun;
use super::runner::Runner;
use super::task::{Task, task_of};
use super::validator::Validators;
use super::verdict::Rejection;
use crate::budget::{Reruns, run};
use crate::context::Context;
use crate::problem::Problem;

pub struct Jury<'a> {
    pub problem: &'a Problem,
    pub context: &'a Context<'a>,
    pub task: &'a dyn Task,
    pub panel: &'a Panel<'a>,
    pub checkers: &'a Checkers<'a>,
    pub validators: &'a Validators<'a>,
}

/// Calls `work` with the jury for this `solution`. Each of its programs is built when it is needed.
pub fn with_jury<T>(
    problem: &Problem,
    solution: &Source,
    context: &Context,
    work: impl FnOnce(&Jury) -> T,
) -> T {
    let (task, panel) = (&*task_of(problem, context), &Panel::new(problem, solution, context));
    let (checkers, validators) =
        (&Checkers::new(problem, context), &Validators::new(problem, context));
    work(&Jury { problem, context, task, panel, checkers, validators })
}

impl<'a> Jury<'a> {
    pub fn runner(&self, solution: Arc<Program>, memory_mb: u64) -> Runner<'a> {
        Runner::new(solution, self.task, self.context, memory_mb)
    }

    /// What is wrong with a solution's run, if anything is shown to be.
    pub fn rejection(
        &self,
        solution: &Program,
        case: &Case,
        run: &Run,
        start: Start,
    ) -> Result<Option<Rejection>> {
        let rejection = match self.task.rejection(solution, case, run)? {
            None => self.checkers.reject(case, self.task.output(run), start)?,
            rejection => rejection,
        };
        Ok(rejection.map(|rejection| match self.task.reason(solution, case, run) {
            Some(reason) if rejection.line.is_none() => {
                Rejection { reason: Some(reason), ..rejection }
            }
            _ => rejection,
        }))
    }

    /// Whether an input with no answer shows more than crashes, time and memory.
    pub fn needs_no_answer(&self) -> bool {
        let is_interactor_enough =
            self.task.interactor().is_some() && self.problem.checkers.is_empty();
        !self.panel.are_hints() && (is_interactor_enough || self.checkers.stand_alone())
    }

    /// Whether there is a way to tell a right output for a new input.
    pub fn judges_new_inputs(&self) -> bool {
        self.panel.gives_answers() || self.needs_no_answer()
    }

    pub fn judges(&self, case: &Case) -> bool {
        case.answer.is_some() || self.needs_no_answer()
    }

    /// Without the hint that it needs, an interactor cannot even be talked to.
    pub fn runs_new_inputs(&self) -> bool {
        self.task.interactor().is_none() || !self.panel.are_hints()
    }

    /// Fails if what a confirmed failure rests on cannot be believed.
    pub fn stand_by(&self, failure: &Failure) -> Result<()> {
        // A crash or a broken limit needs no answer.
        match failure.case.answer.as_ref().filter(|_| failure.run.succeeded()) {
            Some(Answer::Stored(_)) => self.require_agreement(&failure.case, run::ANSWER).map(drop),
            None | Some(Answer::Twin(..)) => Ok(()),
            Some(answer) => {
                self.require_fair_checker(&failure.case, answer)?;
                // Another reference has given the same answer already.
                let lone = self.giver_of(&failure.case).filter(|_| failure.agreeing.len() < 2);
                lone.map_or(Ok(()), |it| self.require_stable_reference(it, &failure.case))
            }
        }
    }

    /// A checker that turns down the reference's own answer would turn down any solution. A stored
    /// answer is no such test, as it may hold only hints for the checker.
    fn require_fair_checker(&self, case: &Case, answer: &Answer) -> Result<()> {
        let Some(checker) = self.checkers.programs().next() else { return Ok(()) };
        let Some(rejection) = self.checkers.reject(case, answer.text(), Start::Fresh)? else {
            return Ok(());
        };
        let input = the_input(&case.input);
        let what = message!(
            "rejects the reference's own answer to {input}, so one of the two is wrong",
            "{input}에서 정답 코드의 답도 틀렸다고 합니다. 둘 중 하나가 잘못되었습니다",
            input
        );
        Err(checker.blame(what).with_quote(comment(rejection)))
    }

    /// Its answers need not be equal, but each must pass as an output against the first.
    fn require_stable_reference(&self, member: &Member, case: &Case) -> Result<()> {
        let reference = &member.program;
        let other =
            rerun(Reruns::TO_DOUBT, reference.program()?, self.context, self.context.jobs, || {
                let Some(run) = reference.solve(self.task, case, Start::Fresh, 2 * run::ANSWER)?
                else {
                    return Ok(None);
                };
                self.checkers.reject(case, &run.stdout, Start::Fresh)
            })?;
        let Some(rejection) = other else { return Ok(()) };
        let words = rejection.words().map(|[first, second]| {
            message!(" (`{first}`, then `{second}`)", " (`{first}`, `{second}`)")
        });
        let (input, words) = (the_input(&case.input), words.unwrap_or_default());
        let what = message!(
            "gives two different answers to {input}{words}",
            "{input}에서 실행할 때마다 다른 답을 냅니다{words}",
            input,
            words
        );
        Err(reference.blame(what).with_quote(comment(rejection)).with_help(message!(
            "Look in it for a variable that is never set, or for chance. If many answers are \
             right, add --checker. This says nothing about your solution.",
            "정답 코드에 초기화하지 않은 변수나 난수가 있는지 보세요. 정답이 여러 개인 문제라면 \
             --checker를 붙이세요. 내 코드의 잘못은 아닙니다."
        )))
    }
}

pub(super) fn comment(rejection: Rejection) -> String {
    rejection.reason.map(|reason| reason.en).unwrap_or_default()
}
