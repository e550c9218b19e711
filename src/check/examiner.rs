//! Runs the solution on one case and judges it.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use super::answers::Answers;
use super::inputs::Inputs;
use super::jury_program::{Context, JuryProgram, PATIENCE, Start, the_input};
use super::plan::Plan;
use super::report::Origin;
use crate::fault::Result;
use crate::judge::{self, Rejection, Ruling};
use crate::problem::{Problem, Rules};
use crate::process::{Job, Limits, MIB, Run};
use crate::program::{Program, Runner};

#[derive(Clone)]
pub struct Case<'a> {
    pub input: String,
    /// Without one, only the solution's time, memory and crashes are judged.
    pub answer: Option<Vec<u8>>,
    /// A warm run of the reference gave the answer.
    pub answered_warm: bool,
    pub rules: &'a Rules,
    pub origin: Origin,
}

#[derive(Clone)]
pub struct Failure<'a> {
    pub case: Case<'a>,
    pub run: Run,
    pub rejection: Rejection,
}

pub enum Judged<'a> {
    Passed(Run),
    Failed(Box<Failure<'a>>),
}

impl<'a> Judged<'a> {
    pub fn failure(self) -> Option<Failure<'a>> {
        match self {
            Judged::Passed(_) => None,
            Judged::Failed(failure) => Some(*failure),
        }
    }
}

pub struct Examiner<'a> {
    pub solution: Runner,
    pub limits: Limits,
    pub problem: &'a Problem,
    pub plan: &'a Plan,
    pub context: &'a Context<'a>,
    pub inputs: Inputs<'a>,
    pub answers: Answers<'a>,
    checkers: Vec<JuryProgram<'a>>,
}

impl<'a> Examiner<'a> {
    pub fn new(
        solution: Arc<Program>,
        problem: &'a Problem,
        plan: &'a Plan,
        context: &'a Context,
        inputs: Inputs<'a>,
        answers: Answers<'a>,
        checkers: Vec<JuryProgram<'a>>,
    ) -> Result<Self> {
        let megabytes =
            problem.megabytes.allowed(|limit| solution.language().megabytes_allowed(limit));
        let solution = Runner::new(solution, &[], megabytes, context.isolation)?;
        let limits = Limits::new(PATIENCE, megabytes * MIB);
        Ok(Self { solution, limits, problem, plan, context, inputs, answers, checkers })
    }

    /// `derived` stands in for a limit that the problem does not state.
    pub fn set_time_limit(&mut self, derived: Option<Duration>) {
        let language = self.solution.program.language();
        let time = self.problem.time_limit.allowed(derived, |limit| language.time_allowed(limit));
        self.limits = self.limits.with_cpu(time);
    }

    pub fn try_case(&self, case: Case<'a>, start: Start) -> Result<Judged<'a>> {
        self.try_within(case, start, self.limits)
    }

    pub fn try_within(&self, case: Case<'a>, start: Start, limits: Limits) -> Result<Judged<'a>> {
        let job = Job::new(case.input.as_bytes(), limits);
        let run = match start {
            Start::Fresh => self.solution.fresh(&job)?,
            Start::Warm => self.solution.quick(&job)?,
        };
        self.context.observer.step();
        self.judge(case, run, start)
    }

    fn judge(&self, case: Case<'a>, run: Run, start: Start) -> Result<Judged<'a>> {
        let rejection = match judge::fault_in_running(&self.solution.program, &run) {
            None => self.rejects(&case, &run.stdout, start)?,
            rejection => rejection,
        };
        Ok(match rejection {
            Some(rejection) => Judged::Failed(Box::new(Failure { case, run, rejection })),
            None => Judged::Passed(run),
        })
    }

    /// What is wrong with `output` as an answer to the case, if anything is.
    pub fn rejects(&self, case: &Case, output: &[u8], start: Start) -> Result<Option<Rejection>> {
        let Some(answer) = &case.answer else { return Ok(None) };
        if self.checkers.is_empty() {
            return Ok(case.rules.comparison.rejects(output, answer));
        }
        let [output, answer] = [output, answer].map(|text| match case.rules.trims_for_checker {
            true => Cow::Owned(judge::trimmed(text)),
            false => Cow::Borrowed(text),
        });
        for (checker, referee) in self.checkers.iter().zip(&self.problem.checkers) {
            let protocol = referee.protocol;
            let files = protocol.checker_arguments().map(String::from);
            let arguments = [files.as_slice(), &case.rules.checker_arguments].concat();
            let (stdin, files) = protocol.checker_inputs([case.input.as_bytes(), &output, &answer]);
            let job = Job { files: &files, ..JuryProgram::job(stdin, PATIENCE) };
            let ruling = |run: &Run| protocol.ruling(run, || checker.crashed(run));
            let run = checker
                .run(&arguments, &job, start, |run| !matches!(ruling(run), Ruling::Broken))?;
            match ruling(&run) {
                Ruling::Right => {}
                Ruling::Wrong(rejection) => return Ok(Some(rejection)),
                Ruling::Broken => return Err(checker.broke(&run, &the_input(&case.input))),
            }
        }
        Ok(None)
    }

    /// The failure as fresh processes show it, if they do. Call it with nothing else running,
    /// since a time-out counts only on a machine that banrye itself is not keeping busy.
    pub fn confirm(&self, suspicion: Failure<'a>) -> Result<Option<Failure<'a>>> {
        let Failure { mut case, run, rejection } = suspicion;
        let mut answer_changed = false;
        if std::mem::take(&mut case.answered_warm)
            && let Some(reference) = &self.answers.program
        {
            let answer = self.answers.ask(&case.input, Start::Fresh, PATIENCE)?;
            answer_changed = answer != case.answer;
            if answer_changed {
                reference.distrust_warm_runs();
            }
            case.answer = answer;
        }
        let confirmed = match run.fresh && !run.timed_out() {
            true => self.judge(case, run, Start::Fresh)?.failure(),
            false => self.try_case(case, Start::Fresh)?.failure(),
        };
        match &confirmed {
            None if rejection.verdict.is_over_a_limit() => self.solution.note_mishap(),
            None if !answer_changed => {
                self.solution.distrust_warm_runs();
                self.checkers.iter().for_each(JuryProgram::distrust_warm_runs);
            }
            _ => {}
        }
        Ok(confirmed)
    }

    /// A checker that turns down the right answer would turn down any solution, so before its
    /// word is taken against one, it is shown the answer itself.
    pub fn require_fair_checker(&self, failure: &Failure) -> Result<()> {
        let (Some(checker), Some(answer)) = (self.checkers.first(), &failure.case.answer) else {
            return Ok(());
        };
        // A stored answer may hold only hints for the checker, but a reference's is an output.
        let is_an_output = matches!(failure.case.origin, Origin::Search(_) | Origin::Largest);
        if !is_an_output || !failure.run.succeeded() {
            return Ok(());
        }
        let Some(rejection) = self.rejects(&failure.case, answer, Start::Fresh)? else {
            return Ok(());
        };
        let input = the_input(&failure.case.input);
        let what = crate::text::message!(
            "rejects the reference's own answer to {input}, so one of the two is wrong",
            "{input}에서 정답 코드의 답도 틀렸다고 합니다. 둘 중 하나가 잘못되었습니다",
            input
        );
        Err(checker.blame(what).with_quote(rejection.reason.map(|it| it.en).unwrap_or_default()))
    }
}
