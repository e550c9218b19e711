//! The solution passes on the same input with tidy white space.

use banrye_base::fault::Result;
use banrye_base::text::{grouped, message};
use banrye_exec::program::Start;

use super::{Diagnoser, Evidence, Finding};
use crate::budget;
use crate::judge::{Case, Failure, Judged};

pub struct StraySpace;

impl Diagnoser for StraySpace {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let (Failure { case, run, .. }, jury) = (evidence.failure, evidence.judge.jury());
        let is_untidy = |line: &str| line.is_empty() || tidied(line) != line;
        // Near a limit, the next run may pass for no reason at all.
        let first = case
            .input
            .lines()
            .position(is_untidy)
            .filter(|_| run.kept_its_limits() && run.dialogue.is_none());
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
        let line = grouped(first + 1);
        let message = message!(
            "A stray space or blank line does it, as on line {line} of the input: with tidy white \
             space it passes. Judges' files have such too, so split at any run of white space, \
             and trim what you read.",
            "입력의 {line}번째 줄처럼 군더더기 공백이나 빈 줄이 있어서 틀립니다. 공백을 정리한 같은 \
             입력은 통과합니다. 채점 데이터에도 이런 공백이 있을 수 있으니, 공백이 몇 개든 나눠 읽고 \
             양 끝의 공백은 지우세요."
        );
        Ok(Some(Finding::new("stray-space", message)))
    }
}

fn tidied(line: &str) -> String {
    let mut tidy = String::with_capacity(line.len());
    for word in line.split_whitespace() {
        tidy.extend([if tidy.is_empty() { "" } else { " " }, word]);
    }
    tidy
}
