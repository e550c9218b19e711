//! A function is called with the input's values, and what it returns is judged.
//!
//! Its driver has made a program of it. A source that is a program already may take part too, if it
//! reads those values and prints one.

use banrye_base::fault::Result;
use banrye_base::text::{Message, message};
use banrye_base::value::Value;
use banrye_code::signature::{self, ValueType};
use banrye_exec::process::{Job, Run};
use banrye_exec::program::{Driver, Program, Start};

use super::{Batch, Feature, Task};
use crate::judge::{Answer, Case, Rejection, Runner, Verdict};

pub struct Function;

impl Task for Function {
    fn features(&self) -> &'static [Feature] {
        &[]
    }

    fn run(&self, solution: &Runner, case: &Case, job: Job, start: Start) -> Result<Run> {
        let is_needed = solution.program.driver().is_some_and(Driver::needs_the_answer);
        let answer = case.answer.as_ref().filter(|_| is_needed).map(Answer::text);
        Batch.run(solution, case, Job { answer, ..job }, start)
    }

    fn rejection(&self, solution: &Program, case: &Case, run: &Run) -> Result<Option<Rejection>> {
        let has_left = solution.driver().is_some() && run.succeeded() && run.stdout.is_empty();
        let left = message!(
            "it ended the program in place of returning",
            "값을 반환하지 않고 프로그램을 종료했습니다"
        );
        let rejection = Batch.rejection(solution, case, run)?;
        Ok(rejection.or(has_left.then(|| Rejection::new(Verdict::RuntimeError, Some(left)))))
    }

    fn reason(&self, solution: &Program, case: &Case, run: &Run) -> Option<Message> {
        let signature = &solution.driver()?.signature;
        let signature::Function { name, result, returns, parameters, .. } = signature.function()?;
        let is_in_place = signature.is_leetcodes() && result.kind == ValueType::Nothing;
        // Only C and C++ compile without a `return`, and may then do anything.
        let gives_nothing = returned_nothing(solution, run)
            || !returns && !signature.dialect.is_script() && run.kept_its_limits();
        let count = parameters.len();
        Some(match (gives_nothing && !is_in_place, returns) {
            (true, false) => message!(
                "`{name}` has no `return` with a value. The judge takes what is returned, and not what is printed",
                "`{name}` 함수에 값을 돌려주는 `return`이 없습니다. 출력한 값이 아니라 반환한 값으로 채점합니다"
            ),
            (true, true) => message!(
                "`{name}` returned nothing here. See that every path ends in a `return` with a value",
                "이 입력에서 `{name}` 함수가 아무것도 반환하지 않았습니다. 어느 경우에나 값을 `return`하는지 보세요"
            ),
            _ if signature.dialect == JAVASCRIPT
                && let given = Value::parse_all(&case.input).ok()?.len()
                && given != count =>
            {
                message!(
                    "the number of parameters of `{name}` is {count}, and that of the arguments {given}",
                    "`{name}` 함수의 매개변수는 {count}개인데 인자는 {given}개입니다"
                )
            }
            _ => return None,
        })
    }

    fn output<'r>(&self, run: &'r Run) -> &'r [u8] {
        &run.stdout
    }
}

/// Only a node may be missing.
pub fn returned_nothing(program: &Program, run: &Run) -> bool {
    let function = program.driver().and_then(|it| it.signature.function());
    function.is_some_and(|it| !it.result.kind.is_a_node() && run.stdout.trim_ascii() == b"null")
}

/// It alone is called with any number of arguments.
const JAVASCRIPT: signature::Dialect = signature::Dialect::Parsed(banrye_code::Grammar::JavaScript);
