//! The solution passes on the same input with tidy white space.

use banrye_base::fault::Result;
use banrye_exec::program::Start;

use super::{Cause, Diagnoser, Evidence, Finding};
use crate::budget;
use crate::judge::{Case, Failure, Feature, Judged};

pub struct StraySpace;

impl Diagnoser for StraySpace {
    fn needs(&self) -> &'static [Feature] {
        &[Feature::ReadsInput]
    }

    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let (Failure { case, run, .. }, jury) = (evidence.failure, evidence.judge.jury());
        let is_untidy = |line: &str| line.is_empty() || tidied(line) != line;
        // Near a limit, the next run may pass for no reason at all.
        let first = case.input.lines().position(is_untidy).filter(|_| run.kept_its_limits());
        let Some(first) = first else { return Ok(None) };
        let lines = case.input.lines().map(tidied).filter(|line| !line.is_empty());
        let tidy = Case { input: lines.map(|line| line + "\n").collect(), ..case.clone() };
        // Where white space is part of the question, this is another question.
        let changes_the_answer =
            match jury.answers.within_capacity(&tidy, Start::Fresh, budget::run::ANSWER)? {
                Some(answer) => jury.checkers.reject(&tidy, answer.text(), Start::Fresh)?.is_some(),
                None => false,
            };
        if changes_the_answer
            || !matches!(evidence.experiment(&tidy, &[])?, Some(Judged::Passed(_)))
        {
            return Ok(None);
        }
        Ok(Some(Cause::StraySpace { input_line: first + 1 }.into()))
    }
}

fn tidied(line: &str) -> String {
    let mut tidy = String::with_capacity(line.len());
    for word in line.split_whitespace() {
        tidy.extend([if tidy.is_empty() { "" } else { " " }, word]);
    }
    tidy
}
