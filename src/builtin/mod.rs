//! The built-in problems, one folder each. To add one, implement [`Builtin`] in a new
//! folder and name it in [`all`].

mod diagnosis;
pub mod explanation;
pub mod jumps;
mod roles;
mod scanner;
pub mod win_rate;
pub mod yut;

use std::sync::LazyLock;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{excerpt, message};
use banrye_engine::problem::builtin::{self as engine, Builtins};
pub use scanner::{Scanner, Stream};

use self::roles::{Explainer, Solver};

pub fn all() -> &'static [&'static dyn Builtin] {
    &[&jumps::Jumps, &win_rate::WinRate, &yut::Yut]
}

pub fn find(id: &str) -> Result<&'static dyn Builtin> {
    all().iter().copied().find(|problem| problem.id() == id).ok_or_else(|| {
        let ids: Vec<&str> = all().iter().map(|problem| problem.id()).collect();
        let (id, ids) = (excerpt(id), ids.join(", "));
        let cause = message!(
            "'{id}' is not a built-in problem; those are {ids}",
            "내장 문제가 아닙니다: '{id}'. 내장 문제는 {ids}입니다"
        );
        Fault::new(Kind::Usage, cause).with_help(message!(
            "`banrye list` describes them",
            "`banrye list`로 문제 설명을 볼 수 있습니다"
        ))
    })
}

/// All of them, as the engine knows them.
pub fn for_checks() -> Builtins {
    static ALL: LazyLock<Vec<&dyn engine::Builtin>> =
        LazyLock::new(|| all().iter().map(|&it| it as _).collect());
    &ALL
}

/// All that a built-in problem does.
pub trait Builtin: engine::Builtin + Solver + Explainer {}

impl<T: engine::Builtin + Solver + Explainer> Builtin for T {}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::io::BufWriter;

    use banrye_engine::problem::builtin::Behaviour;
    use banrye_format::Description;

    use super::*;

    fn assert_legal(problem: &dyn Builtin, text: &str) {
        let mut input = Scanner::from_text(text).unwrap();
        problem.solve(&mut input, &mut BufWriter::new(Vec::new())).unwrap();
        assert_eq!(input.warning(), None, "{text}");
        assert!(text.ends_with('\n') && !text.ends_with("\n\n"), "{text:?}");
    }

    #[test]
    fn each_description_admits_every_input_that_its_problem_makes() {
        for &builtin in all() {
            let description = Description::parse(builtin.input_format()).unwrap();
            let fixed = builtin.fixed_tests().into_iter().map(|(_, input)| input);
            for input in fixed.chain((0..500).map(|case| builtin.search_input(0, case))) {
                assert_eq!(description.write(&description.read(&input).unwrap()), input);
            }
        }
    }

    #[test]
    fn every_input_that_a_check_uses_is_within_the_judges_limits() {
        for &problem in all() {
            let description = Description::parse(problem.input_format()).unwrap();
            let fixed = problem.fixed_tests().into_iter().map(|(_, input)| input);
            let cases = (0..3000).chain(20_000..21_000).chain(u64::MAX - 50..=u64::MAX);
            let searched = cases.map(|case| problem.search_input(case % 3, case));
            let (_, largest) = problem.fixed_tests().pop().unwrap();
            for input in fixed.chain(searched).chain(problem.suspects_below(&largest)) {
                assert_legal(problem, &input);
                assert!(description.validate(&input).is_ok(), "{input}");
            }
        }
    }

    #[test]
    fn whatever_the_format_allows_is_solved_without_a_warning() {
        for &problem in all() {
            let description = Description::parse(problem.input_format()).unwrap();
            for input in
                (0..300).filter_map(|case| description.generate(0, case, usize::MAX).unwrap())
            {
                assert_legal(problem, &input);
            }
        }
    }

    #[test]
    fn search_inputs_follow_the_seed_and_rarely_repeat() {
        for &problem in all() {
            let inputs = |seed| (0..500).map(move |case| problem.search_input(seed, case));
            assert!(inputs(0).eq(inputs(0)));
            assert!(inputs(0).ne(inputs(1)));
            assert!(inputs(0).collect::<HashSet<_>>().len() > 450, "{}", problem.id());
        }
    }

    #[test]
    fn a_right_answer_in_the_wrong_layout_is_no_listed_mistake() {
        for &problem in all() {
            let padded =
                |input: &str| Behaviour::Printed(format!("  {}", problem.answer(input).unwrap()));
            for (_, input) in problem.fixed_tests() {
                let run = &mut |input: &str| Some(padded(input));
                assert_eq!(problem.diagnose(&input, &padded(&input), run), None);
            }
        }
    }

    #[test]
    fn a_program_that_does_the_same_on_every_input_is_not_diagnosed() {
        for &problem in all() {
            let printed = ["", "-1", "1", "WIN", "LOSE"].map(|it| Behaviour::Printed(it.into()));
            for seen in printed.into_iter().chain([Behaviour::Crashed, Behaviour::TimedOut]) {
                for (_, input) in problem.fixed_tests() {
                    let run = &mut |_: &str| Some(seen.clone());
                    assert_eq!(problem.diagnose(&input, &seen, run), None, "{input}");
                }
            }
        }
    }
}
