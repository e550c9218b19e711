//! Which of a check's sources are functions, and so whether its problem is one of functions.

use std::sync::Arc;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::{Message, message};
use banrye_code::signature::{Reading, SOLUTION, Signature};
use banrye_exec::program::{Machine, Source};

use super::{OnlineJudge, Order, Problem, Rules};

impl Problem {
    pub fn is_of_functions(&self) -> bool {
        self.rules.comparison.is_of_values
    }

    /// Gives the solution as it is to be built, and makes the references so too.
    pub fn settle(&mut self, solution: &Source, machine: &dyn Machine) -> Result<Source> {
        let has_arguments = self.description.as_ref().is_some_and(|it| it.arguments().is_some());
        let is_of_programs = self.is_its_judges && !self.judge.calls_functions && !has_arguments;
        let mut solution = solution.clone();
        self.leave_out_unguarded_strangers(machine);
        if !is_of_programs && self.interactor.is_none() {
            solution.function = self.find_functions(&solution, has_arguments, machine)?;
        }
        if !self.is_of_functions() && self.rules.comparison.order != Order::Kept {
            let message = message!(
                "any order is for the list that a function returns, and this is a program",
                "순서 무시는 함수가 반환하는 배열에만 쓸 수 있는데, 이 코드는 함수가 아니라 프로그램입니다"
            );
            let help = message!("Use --checker in its place.", "대신 --checker를 쓰세요.");
            return Err(Fault::new(Kind::Usage, message).with_help(help));
        }
        for source in self.references.iter_mut().map(|it| &mut it.source).chain([&mut solution]) {
            source.newest_standard = Some(self.judge.newest_standard);
            source.is_served_its_file = self.judge.has_a_local_file;
        }
        self.draft(solution.function.as_deref())?;
        Ok(solution)
    }

    /// Gives the solution's.
    fn find_functions(
        &mut self,
        solution: &Source,
        has_arguments: bool,
        machine: &dyn Machine,
    ) -> Result<Option<Arc<Signature>>> {
        // What cannot be read says so when it is built.
        let read = |source| machine.reading(source).ok().flatten();
        let (own, others) =
            (read(solution), Vec::from_iter(self.references.iter().map(|it| read(&it.source))));
        let is_suggested = self.judge.calls_functions
            || self.page.as_ref().is_some_and(|it| it.calling.is_some())
            || others.iter().chain([&own]).flatten().any(is_only_a_function);
        // Programmers has problems for programs too.
        let is_expected = if self.description.is_some() { has_arguments } else { is_suggested };
        let called =
            |it: &Option<Reading>| Some(Arc::new(called(it.as_ref()?, is_expected)?.clone()));
        let (function, references) = (called(&own), Vec::from_iter(others.iter().map(called)));
        match (&function, &own) {
            (None, _) if is_expected || is_suggested => {
                require_a_program(solution, own.as_ref(), machine)?;
            }
            (Some(it), _) if it.is_leetcodes() && self.judge == OnlineJudge::PROGRAMMERS => {
                return Err(no_function(solution));
            }
            _ => {}
        }
        self.notes.extend(own.as_ref().and_then(|it| which_was_taken(it, function.is_some())));
        let first = function.iter().chain(references.iter().flatten()).next();
        if let Some(first) = first.filter(|_| self.description.is_some() && !has_arguments) {
            return Err(self.in_description(describes_no_arguments(first)));
        }
        if let Some(first) = first.filter(|_| !self.is_its_judges) {
            let is_leetcodes = first.is_leetcodes();
            self.set_judge(if is_leetcodes {
                OnlineJudge::LEETCODE
            } else {
                OnlineJudge::PROGRAMMERS
            });
        }
        let is_of_values = first.is_some() || has_arguments;
        let is_of_calls = first.is_some_and(|it| it.function().is_none());
        for Rules { comparison, .. } in self.all_rules() {
            (comparison.is_of_values, comparison.is_of_calls) = (is_of_values, is_of_calls);
        }
        for (reference, function) in self.references.iter_mut().zip(references) {
            reference.source.function = function;
        }
        Ok(function)
    }
}

/// One that reads input under other names is a program that has forgotten to call its `main`.
fn is_only_a_function(Reading { signature, is_a_program, reads_input, .. }: &Reading) -> bool {
    signature.as_ref().is_some_and(|it| !is_a_program && (has_a_sites_name(it) || !reads_input))
}

/// A program that reads nothing is only trying its function out.
fn called(reading: &Reading, is_expected: bool) -> Option<&Signature> {
    let signature = reading.signature.as_ref()?;
    let signs = [is_expected, has_a_sites_name(signature), !reading.reads_input];
    let is_likely = signs.into_iter().filter(|it| *it).count() >= 2;
    (is_only_a_function(reading) || is_likely).then_some(signature)
}

fn has_a_sites_name(signature: &Signature) -> bool {
    !signature.is_leetcodes() || signature.class.as_deref() == Some("Solution")
}

/// None unless it could be either.
fn which_was_taken(reading: &Reading, is_called: bool) -> Option<Message> {
    let name = reading.signature.as_ref().filter(|_| reading.is_a_program)?.name();
    match is_called {
        true => Some(message!(
            "This could be a function or a program. `{name}` is judged as a function; to run the \
             program, make Baekjoon the judge (--judge boj).",
            "함수로도 프로그램으로도 볼 수 있는 코드입니다. `{name}` 함수를 호출해서 채점합니다. \
             프로그램으로 실행하려면 채점 사이트를 백준으로 지정하세요(--judge boj)."
        )),
        false => (name == SOLUTION).then(|| {
            message!(
                "This could be a function or a program. It reads input, so it is run as a program; \
                 to have `solution` called, make Programmers the judge (--judge programmers).",
                "함수로도 프로그램으로도 볼 수 있는 코드입니다. 입력을 읽고 있어서 프로그램으로 \
                 실행합니다. `solution` 함수를 호출하려면 채점 사이트를 프로그래머스로 지정하세요(--judge programmers)."
            )
        }),
    }
}

/// Where a function is expected and none is found. One that does not parse gets its compiler's words.
fn require_a_program(
    source: &Source,
    reading: Option<&Reading>,
    machine: &dyn Machine,
) -> Result<()> {
    if let Some(reading) = reading {
        let may_run = reading.is_a_program || !reading.is_well_formed;
        return if may_run { Ok(()) } else { Err(no_function(source)) };
    }
    let text = file::read_text(&source.path, Kind::Usage).unwrap_or_default().to_lowercase();
    if !text.contains(SOLUTION) || text.contains("main") {
        return Ok(());
    }
    let language = machine.language(source)?;
    let message = message!(
        "banrye does not call functions in this language ({language})",
        "이 언어({language})로 쓴 함수는 banrye가 호출하지 못합니다"
    );
    Err(Fault::new(Kind::Unsupported, message).in_file(source.path.display()).with_help(message!(
        "It calls those in Python, JavaScript, Java, C++, C and Kotlin.",
        "Python, JavaScript, Java, C++, C, Kotlin 함수를 지원합니다."
    )))
}

fn describes_no_arguments(signature: &Signature) -> Fault {
    let name = signature.name();
    let message = message!(
        "this describes a program's input, and `{name}` is called with values",
        "`{name}`의 인자가 아니라 표준 입력의 형식을 적은 파일입니다"
    );
    let line = signature.function().map_or("calls".into(), |function| {
        let names = Vec::from_iter(function.parameters.iter().map(|it| &*it.name));
        format!("arguments {}", names.join(", "))
    });
    Fault::new(Kind::Problem, message).with_command(line).with_help(message!(
        "Make this its first line, with the names that it uses:",
        "첫 줄에 이렇게 적으세요. 이름은 그 파일에서 쓴 것에 맞춥니다."
    ))
}

fn no_function(source: &Source) -> Fault {
    let message =
        message!("it has no function for the judge to call", "채점할 함수를 찾지 못했습니다");
    Fault::new(Kind::Usage, message).in_file(source.path.display()).with_help(message!(
        "Keep the names and the parameters of the site's template: `solution` on Programmers, and a \
         method of `class Solution` on LeetCode.",
        "사이트가 준 코드의 이름과 매개변수를 그대로 두세요. 프로그래머스에서는 `solution` 함수, \
         LeetCode에서는 `class Solution`의 메서드입니다."
    ))
}

#[cfg(test)]
mod tests {
    use banrye_code::signature::Dialect;

    use super::*;

    #[test]
    fn what_could_be_either_is_called_if_two_signs_agree() {
        for (text, unexpected, expected) in [
            ("def solution(a): return input()", true, true),
            ("def f(a): pass", true, true),
            ("def solution(a): pass\nprint(solution(1))", true, true),
            ("def solution(a): pass\nprint(solution(input()))", false, true),
            ("def f(a): pass\nprint(f(1))", false, true),
            ("def f(a): pass\nprint(f(input()))", false, false),
            ("def f(a): pass\ndef main(): f(input())", false, false),
        ] {
            let reading = Reading::of(text, Dialect::of("py").unwrap());
            let is_called = [false, true].map(|it| called(&reading, it).is_some());
            assert_eq!(is_called, [unexpected, expected], "{text}");
        }
    }
}
