//! The one description of a problem that the rest of banrye works from.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::rules::{Protocol, Rules};
use crate::builtin::Builtin;
use crate::fault::{Fault, Kind, Result};
use crate::file;
use crate::format::Format;
use crate::program::Source;
use crate::text::{Message, message};

const USUAL_TIME_LIMIT: Duration = Duration::from_secs(2);
const USUAL_MEGABYTES: u64 = 512;

#[derive(Default)]
pub struct Problem {
    /// The id or the path. None if flags gave all its parts.
    pub name: Option<String>,
    pub title: Option<Message>,
    pub time_limit: Limit<Duration>,
    /// With no stated time limit, it is this many times the reference's slowest test.
    pub time_multiplier: Option<f64>,
    pub megabytes: Limit<u64>,
    pub tests: Vec<Test>,
    pub description: Option<Description>,
    pub generators: Vec<Generator>,
    pub reference: Reference,
    pub validators: Vec<Referee>,
    /// All must accept an output. With none, it is compared with the answer.
    pub checkers: Vec<Referee>,
    pub rules: Rules,
    /// Who knows this problem's delicate inputs and usual mistakes.
    pub builtin: Option<&'static dyn Builtin>,
    /// What the user should know of how it was read.
    pub notes: Vec<Message>,
    /// The file that names the parts.
    pub manifest: Option<PathBuf>,
}

impl Problem {
    pub(super) fn at(path: &Path) -> Self {
        Self { name: Some(path.display().to_string()), ..Self::default() }
    }

    pub fn has_inputs_to_search(&self) -> bool {
        self.description.is_some() || !self.generators.is_empty()
    }

    /// What is legal in its description, but probably not meant.
    pub fn warnings(&self) -> Vec<Message> {
        self.description.iter().flat_map(Description::warnings).collect()
    }

    /// The files that a change to would change the problem.
    pub fn files(&self) -> Vec<PathBuf> {
        let generators = self.generators.iter().filter_map(|generator| match generator {
            Generator::Program(source) => Some(source),
            Generator::Function(_) => None,
        });
        let referees = self.validators.iter().chain(&self.checkers).map(|referee| &referee.source);
        let programs = generators.chain(referees).chain(self.reference.candidates());
        let contents = self.tests.iter().flat_map(|test| [Some(&test.input), test.answer.as_ref()]);
        let stored = contents.flatten().filter_map(|content| match content {
            Content::File(path) => Some(path),
            _ => None,
        });
        (programs.map(|source| &source.path).chain(stored).chain(&self.manifest))
            .chain(self.description.iter().flat_map(|description| &description.path))
            .cloned()
            .collect()
    }
}

#[derive(Clone, Copy, Default)]
pub enum Limit<T> {
    #[default]
    Unstated,
    /// By the problem. A slower language gets more.
    Stated(T),
    /// By the user, for this very run. It holds for every language.
    Exact(T),
}

impl<T> From<Option<T>> for Limit<T> {
    fn from(stated: Option<T>) -> Self {
        stated.map_or(Limit::Unstated, Limit::Stated)
    }
}

impl<T> Limit<T> {
    fn resolve(self, otherwise: T, bonus: impl Fn(T) -> T) -> T {
        match self {
            Limit::Unstated => bonus(otherwise),
            Limit::Stated(limit) => bonus(limit),
            Limit::Exact(limit) => limit,
        }
    }
}

impl Limit<Duration> {
    pub fn allowed(
        self,
        derived: Option<Duration>,
        bonus: impl Fn(Duration) -> Duration,
    ) -> Duration {
        self.resolve(derived.unwrap_or(USUAL_TIME_LIMIT), bonus)
    }
}

impl Limit<u64> {
    pub fn allowed(self, bonus: impl Fn(u64) -> u64) -> u64 {
        self.resolve(USUAL_MEGABYTES, bonus)
    }
}

pub struct Test {
    pub name: String,
    pub input: Content,
    /// Without one, the reference answers.
    pub answer: Option<Content>,
    /// Where they differ from the problem's.
    pub rules: Option<Rules>,
}

impl Test {
    pub fn new(name: impl Into<String>, input: Content, answer: Option<Content>) -> Self {
        Self { name: name.into(), input, answer, rules: None }
    }
}

pub enum Content {
    Text(String),
    File(PathBuf),
    /// What this program prints.
    Output(Source),
}

pub struct Description {
    pub format: Format,
    pub path: Option<PathBuf>,
}

impl Description {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let text = file::read_text(path, Kind::Problem)?;
        let format = Format::parse(&text).map_err(|fault| fault.in_file(path.display()))?;
        Ok(Self { format, path: Some(path.to_owned()) })
    }

    fn warnings(&self) -> impl Iterator<Item = Message> {
        // Without a file, it is not the user's to mend.
        let warnings = self.format.warnings().iter().filter(|_| self.path.is_some());
        warnings.map(|warning| {
            let what = self.blame(warning.clone()).headline();
            let help = warning.help.clone().unwrap_or_default();
            message!("{what} ({help})", "{what} ({help})", what, help)
        })
    }

    /// Names the description in a fault that is its own.
    pub fn blame(&self, fault: Fault) -> Fault {
        match &self.path {
            Some(path) => fault.in_file(path.display()),
            None => fault,
        }
    }
}

pub enum Generator {
    Function(&'static dyn Builtin),
    /// Gets a seed as its first argument.
    Program(Source),
}

#[derive(Default)]
pub enum Reference {
    #[default]
    None,
    Function(&'static dyn Builtin),
    /// It must work.
    Program(Source),
    /// The first of these that builds, if any does.
    AnyOf(Vec<Source>),
}

impl Reference {
    pub fn candidates(&self) -> &[Source] {
        match self {
            Reference::Program(source) => std::slice::from_ref(source),
            Reference::AnyOf(sources) => sources,
            Reference::None | Reference::Function(_) => &[],
        }
    }
}

/// A checker or a validator.
pub struct Referee {
    pub source: Source,
    pub protocol: Protocol,
}

impl Referee {
    pub(super) fn testlib(source: Source) -> Self {
        Self { source, protocol: Protocol::Testlib }
    }
}

/// Refuses a kind of problem that one input and one output cannot judge.
pub(super) fn unsupported(kind: &str, file: &Path) -> Fault {
    let kind = match kind {
        "interactive" => message!("an interactive", "인터랙티브"),
        "scoring" | "score" => message!("a scored", "부분 점수"),
        "multi-pass" => message!("a multi-pass", "멀티 패스"),
        "file" => message!("a file-input", "파일 입출력"),
        other => {
            let other = crate::text::excerpt(other);
            message!("a `{other}`", "`{other}` 유형의")
        }
    };
    let message = message!(
        "this is {kind} problem, which banrye cannot judge",
        "{kind} 문제는 banrye로 채점할 수 없습니다",
        kind
    );
    Fault::new(Kind::Unsupported, message).in_file(file.display()).with_help(message!(
        "banrye judges pass-fail problems in which a program reads stdin once and prints its answer.",
        "표준 입력을 읽고 답을 출력하면 맞고 틀림이 정해지는 문제만 채점할 수 있습니다."
    ))
}
