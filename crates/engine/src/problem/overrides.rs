//! Parts of a problem that a user names, in flags or in `problem.toml`, and their bounds.

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::message;
use banrye_exec::program::Source;
use banrye_format::Description;
use serde::Deserialize;

use super::definition::{Content, Generator, Limit, Problem, Referee, Reference};
use crate::problem::{OnlineJudge, Order, Protocol, Tolerance};

/// A time limit.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub struct Seconds(pub Duration);

impl TryFrom<f64> for Seconds {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        let sensible = (0.001..=86_400.0).contains(&seconds);
        sensible
            .then(|| Self(Duration::from_secs_f64(seconds)))
            .ok_or("expected 0.001 to 86400 seconds")
    }
}

/// A memory limit.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub struct Megabytes(pub u64);

impl TryFrom<f64> for Megabytes {
    type Error = &'static str;

    fn try_from(megabytes: f64) -> Result<Self, Self::Error> {
        let sensible = (1.0..=1_000_000.0).contains(&megabytes);
        sensible.then_some(Self(megabytes as u64)).ok_or("expected 1 to 1000000 MB")
    }
}

/// Another tool's limits. One that is out of bounds, as 0 is, stands for one that is not stated.
pub(super) fn stated_limits(
    millis: Option<f64>,
    megabytes: Option<f64>,
) -> (Limit<Duration>, Limit<u64>) {
    let seconds = millis.and_then(|millis| Seconds::try_from(millis / 1000.0).ok());
    let megabytes = megabytes.and_then(|limit| Megabytes::try_from(limit).ok());
    (seconds.map(|limit| limit.0).into(), megabytes.map(|limit| limit.0).into())
}

/// The error allowed in a number.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub struct Epsilon(pub f64);

impl TryFrom<f64> for Epsilon {
    type Error = &'static str;

    fn try_from(error: f64) -> Result<Self, Self::Error> {
        (error >= 0.0 && error.is_finite()).then_some(Self(error)).ok_or("expected 0 or more")
    }
}

/// A program and its arguments, as a shell would split them. A file's whole name is never split.
/// The path starts at `folder`.
pub fn with_arguments(folder: &Path, line: &Path) -> (PathBuf, Vec<String>) {
    let whole = folder.join(line);
    let words = line
        .to_str()
        .filter(|_| !whole.exists())
        .and_then(banrye_base::text::split_words)
        .unwrap_or_default();
    match words.split_first() {
        Some((program, arguments)) if folder.join(program).exists() => {
            (folder.join(program), arguments.into())
        }
        _ => (whole, Vec::new()),
    }
}

#[derive(Clone, Default)]
pub struct Overrides {
    pub input_format: Option<PathBuf>,
    /// With its arguments.
    pub generator: Option<(PathBuf, Vec<String>)>,
    /// In place of those that the user has named before. Accepted solutions stay, after them.
    pub references: Vec<PathBuf>,
    pub checker: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub judge: Option<OnlineJudge>,
    pub float: Option<Epsilon>,
    pub ignore_case: Option<bool>,
    pub order: Option<Order>,
    pub time_limit: Option<Seconds>,
    pub memory_limit: Option<Megabytes>,
}

impl Overrides {
    pub fn apply(&self, problem: &mut Problem) -> Result<()> {
        // A program given beside a foreign problem may use that problem's testlib.h.
        let include_folders = problem
            .validators
            .first()
            .map(|it| it.source.include_folders.clone())
            .unwrap_or_default();
        let source =
            |path| Source { include_folders: include_folders.clone(), ..Source::new(path) };
        if let Some(path) = &self.input_format {
            let text = file::read_text(path, Kind::Problem)?;
            let description =
                Description::parse(&text).map_err(|fault| fault.in_file(path.display()))?;
            if problem.builtin.is_some() {
                // What is built in was made for the judge's limits, and these may be narrower.
                problem.generators.clear();
                problem.tests.retain(|test| match &test.input {
                    Content::Text(input) => description.validate(input).is_ok(),
                    _ => true,
                });
            }
            (problem.description, problem.description_file) =
                (Some(description), Some(path.clone()));
        }
        if let Some((path, arguments)) = &self.generator {
            problem.generators = vec![Generator::Program {
                source: source(path).into(),
                arguments: arguments.clone(),
            }];
        }
        if !self.references.is_empty() {
            let named = self.references.iter().map(|it| Reference::named(source(it)));
            problem.references.retain(|it| it.is_accepted);
            problem.references.splice(..0, named);
            problem.references.iter().try_for_each(|it| it.source.metadata().map(drop))?;
            (problem.solver, problem.builtin) = (None, None);
        }
        problem.needs_checker &= self.checker.is_none() && self.float.is_none();
        if let Some(path) = &self.validator {
            problem.validators = vec![Referee::testlib(source(path))];
        }
        if let Some(path) = &self.checker {
            problem.checkers = vec![Referee::testlib(source(path))];
        }
        if let Some(path) = &self.interactor {
            problem.interactor = Some(Referee::testlib(source(path)));
        }
        if self.checker.is_some()
            && problem.interactor.as_ref().is_some_and(|it| it.protocol == Protocol::Icpc)
        {
            let message = message!(
                "a package's interactor leaves no output for a checker to judge",
                "패키지의 인터랙터는 체커가 채점할 출력을 남기지 않습니다"
            );
            return Err(Fault::new(Kind::Usage, message));
        }
        if let Some(judge) = self.judge {
            problem.set_judge(judge);
        }
        for rules in problem.all_rules() {
            if let Some(Epsilon(error)) = self.float {
                rules.comparison.tolerance = Some(Tolerance { absolute: error, relative: error });
            }
            rules.comparison.ignore_case = self.ignore_case.unwrap_or(rules.comparison.ignore_case);
            rules.comparison.order = self.order.unwrap_or(rules.comparison.order);
            if self.checker.is_some() || self.interactor.is_some() {
                rules.checker_arguments.clear();
            }
            if self.validator.is_some() {
                rules.validator_arguments.clear();
            }
        }
        if let Some(Seconds(limit)) = self.time_limit {
            problem.time_limit = Limit::Exact(limit);
        }
        if let Some(Megabytes(limit)) = self.memory_limit {
            problem.megabytes = Limit::Exact(limit);
        }
        Ok(())
    }
}
