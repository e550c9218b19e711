//! One run of a solution, with no answer and no search.

use banrye_base::fault::Result;
use banrye_base::text::message;
use banrye_exec::process::{Ending, Job, Limits, MIB, Run, inherited_limits};
use banrye_exec::program::{CompileError, Profile, Source, Start};

use crate::context::Context;
use crate::diagnose;
use crate::event::Stage;
use crate::judge::{Batch, Case, Function, Origin, Rejection, Runner, Task};
use crate::problem::Problem;

pub struct Once {
    pub run: Run,
    /// Speaking of the user's own file.
    pub stderr: String,
    pub limits: Limits,
    /// For a crash, or a broken limit.
    pub rejection: Option<Rejection>,
}

/// Of the problem, only the judge and the limits are used.
pub fn run_once(
    source: &Source,
    mut problem: Problem,
    input: String,
    context: &Context,
) -> Result<Result<Once, CompileError>> {
    context.remark(context.machine.guard_gap());
    context.begin(Stage::Compiling);
    let notes = problem.notes.len();
    let source = &problem.settle(source, context.machine)?;
    context.remark(problem.notes.drain(notes..));
    let program = match context.build(source, Profile::FreshOnly)? {
        Ok(program) => program,
        Err(error) => return diagnose::of_a_compile_error(error, source, context).map(Err),
    };
    context.remark(program.remark.clone());
    context.remark(program.driver().filter(|it| it.needs_the_answer()).map(|_| message!(
        "C returns a list without its length, so it is shown as empty. `banrye check` with --input and --expected reads as much as the answer has.",
        "C 함수는 배열의 길이를 알려 주지 않아서 빈 배열로 보입니다. `banrye check`에 --input과 --expected를 주면 정답의 길이만큼 읽습니다."
    )));
    let task: &dyn Task = if problem.is_of_functions() { &Function } else { &Batch };
    let (limits, case) = (
        problem.limits_for(program.language(), None),
        Case::unanswered(input, &problem.rules, Origin::Given),
    );
    context.begin(Stage::Testing);
    let runner = Runner::new(program, task, context, limits.memory_bytes / MIB);
    let run = runner.run(&case, Job::new(b"", limits), Start::Fresh)?;
    if matches!(run.ending, Ending::Crashed(_)) {
        context.remark(inherited_limits(Some(limits)));
    }
    let (stderr, rejection) =
        (runner.program.own_words(&run.stderr), task.rejection(&runner.program, &case, &run)?);
    Ok(Ok(Once { run, stderr, limits, rejection }))
}
