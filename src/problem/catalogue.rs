//! A built-in problem as a [`Problem`] like any other.

use super::definition::{Content, Description, Generator, Limit, Problem, Reference, Test};
use crate::builtin::Builtin;
use crate::fault::Result;
use crate::format::Format;

pub fn read(builtin: &'static dyn Builtin) -> Result<Problem> {
    let tests = builtin.fixed_tests().into_iter();
    Ok(Problem {
        name: Some(builtin.id().into()),
        time_limit: Limit::Stated(builtin.time_limit()),
        megabytes: Limit::Stated(builtin.memory_limit_mb()),
        tests: tests.map(|(name, input)| Test::new(name, Content::Text(input), None)).collect(),
        description: Some(Description {
            format: Format::parse(builtin.input_format())?,
            path: None,
        }),
        generators: vec![Generator::Function(builtin)],
        reference: Reference::Function(builtin),
        builtin: Some(builtin),
        ..Problem::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_description_admits_every_input_that_its_problem_makes() {
        for &builtin in crate::builtin::all() {
            let format = read(builtin).unwrap().description.unwrap().format;
            let fixed = builtin.fixed_tests().into_iter().map(|(_, input)| input);
            for input in fixed.chain((0..500).map(|case| builtin.search_input(0, case))) {
                assert_eq!(format.write(&format.read(&input).unwrap()), input);
            }
        }
    }
}
