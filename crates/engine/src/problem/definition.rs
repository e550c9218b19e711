//! The one description of a problem that the rest of banrye works from.

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::{Message, fingerprint, message};
use banrye_exec::process::{Limits, MIB, OUTPUT_LIMIT};
use banrye_exec::program::{Language, Source};
use banrye_format::Description;
use banrye_format::learn::Page;

use super::builtin::Builtin;
use super::online_judge::OnlineJudge;
use super::rules::{Protocol, Rules};
use super::statement::Drafting;
use super::submission::SubmissionRules;

#[derive(Default)]
pub struct Problem {
    /// The id or the path. None if flags gave all its parts.
    pub name: Option<String>,
    pub title: Option<Message>,
    pub judge: OnlineJudge,
    /// It is known to be that judge's. Else it is the user's own, and only follows its rules.
    pub is_its_judges: bool,
    pub time_limit: Limit<Duration>,
    /// For a time limit that is not stated.
    pub time_rule: Option<TimeRule>,
    pub megabytes: Limit<u64>,
    pub output_bytes: Option<u64>,
    /// What a checker or an interactor gets.
    pub referee_time: Option<Duration>,
    pub referee_megabytes: Option<u64>,
    pub submission: SubmissionRules,
    pub tests: Vec<Test>,
    pub description: Option<Description>,
    /// None if it is not the user's to mend.
    pub description_file: Option<PathBuf>,
    pub page: Option<Page>,
    /// Where no one has vouched for a description.
    pub drafting: Option<Drafting>,
    pub generators: Vec<Generator>,
    /// The likeliest to lead the panel first.
    pub references: Vec<Reference>,
    /// The repositories of solutions have been searched for it.
    pub has_gathered: bool,
    /// The references are just other sources that are being checked.
    pub has_peers: bool,
    /// Answers in their place.
    pub solver: Option<&'static dyn Builtin>,
    pub validators: Vec<Referee>,
    /// All must accept an output. With none, it is compared with the answer.
    pub checkers: Vec<Referee>,
    pub interactor: Option<Referee>,
    /// It is interactive, and its layout has no interactor.
    pub needs_interactor: bool,
    /// Many answers are right, and its layout has no checker.
    pub needs_checker: bool,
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
        self.description.is_some() || self.drafting.is_some() || !self.generators.is_empty()
    }

    /// Whether an input that is aimed at one program's hash table or pivot counts against it.
    pub fn allows_hacks(&self) -> bool {
        self.judge.has_hacking || !self.is_its_judges && self.page.is_none()
    }

    /// For a solution in this language. `derived_time` stands in for a limit that is not stated.
    pub fn limits_for(&self, language: &Language, derived_time: Option<Duration>) -> Limits {
        let bonus = Some(language).filter(|_| self.judge.has_bonus);
        let (seconds, megabytes) = self.judge.usual_limits;
        let time = (self.time_limit)
            .resolve(derived_time.unwrap_or(Duration::from_secs(seconds)), |it| {
                bonus.map_or(it, |of| of.time_allowed(it))
            });
        let megabytes =
            self.megabytes.resolve(megabytes, |it| bonus.map_or(it, |of| of.megabytes_allowed(it)));
        Limits {
            output_bytes: self.output_bytes.unwrap_or(OUTPUT_LIMIT),
            ..Limits::new(time, megabytes * MIB)
        }
    }

    /// Those of the problem, and of each test that has its own.
    pub(super) fn all_rules(&mut self) -> impl Iterator<Item = &mut Rules> {
        self.tests.iter_mut().flat_map(|test| &mut test.rules).chain([&mut self.rules])
    }

    /// A problem that is this judge's already keeps what it has said of its own comparison. A wish to
    /// ignore case outlasts any change of judge.
    pub(super) fn set_judge(&mut self, judge: OnlineJudge) {
        self.is_its_judges = true;
        let old = std::mem::replace(&mut self.judge, judge);
        if old != judge {
            for Rules { comparison, .. } in self.all_rules() {
                let is_wished = comparison.ignore_case && !old.comparison.ignore_case;
                comparison.spacing = judge.comparison.spacing;
                comparison.ignore_case = is_wished || judge.comparison.ignore_case;
            }
        }
    }

    /// What is legal in it, but probably not meant.
    pub fn warnings(&self) -> Vec<Message> {
        let tolerance = self.rules.comparison.tolerance.and_then(|it| it.warning());
        let description = self.description.iter().filter(|_| self.description_file.is_some());
        let of_description = description.flat_map(Description::warnings).map(|warning| {
            let what = self.in_description(warning.clone()).headline();
            let help = warning.help.clone().unwrap_or_default();
            message!("{what} ({help})", "{what} ({help})", what, help)
        });
        of_description.chain(tolerance).collect()
    }

    /// Names the description's file in a fault that is its own.
    pub fn in_description(&self, fault: Fault) -> Fault {
        self.description_file.iter().fold(fault, |fault, path| fault.in_file(path.display()))
    }

    /// The files that a change to would change the problem.
    pub fn files(&self) -> Vec<PathBuf> {
        let generators = self.generators.iter().filter_map(|generator| match generator {
            Generator::Program { source, .. } => Some(&**source),
            Generator::Function(_) => None,
        });
        let referees = self
            .validators
            .iter()
            .chain(&self.checkers)
            .chain(&self.interactor)
            .map(|referee| &referee.source);
        let programs =
            generators.chain(referees).chain(self.references.iter().map(|it| &it.source));
        let contents = self.tests.iter().flat_map(|test| [Some(&test.input), test.answer.as_ref()]);
        let stored = contents.flatten().filter_map(|content| match content {
            Content::File(path) => Some(path),
            _ => None,
        });
        (stored.chain(&self.manifest))
            .chain(&self.description_file)
            .cloned()
            .chain(programs.flat_map(Source::files))
            .collect()
    }
}

#[derive(Clone, Copy, Default)]
pub enum Limit<T> {
    #[default]
    Unstated,
    /// By the problem. Its judge may give a slower language more.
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
    pub(super) fn stated(self) -> Option<T> {
        if let Limit::Stated(limit) = self { Some(limit) } else { None }
    }

    fn resolve(self, otherwise: T, bonus: impl Fn(T) -> T) -> T {
        match self {
            Limit::Unstated => bonus(otherwise),
            Limit::Stated(limit) => bonus(limit),
            Limit::Exact(limit) => limit,
        }
    }
}

/// The limit is so many times the slowest run of any accepted solution, rounded up.
pub struct TimeRule {
    pub accepted: Vec<Source>,
    pub multiplier: f64,
    pub resolution: Duration,
}

impl TimeRule {
    pub fn limit(&self, slowest: Duration) -> Duration {
        let steps = slowest.mul_f64(self.multiplier).div_duration_f64(self.resolution);
        self.resolution.mul_f64(steps.ceil().max(1.0))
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

impl Content {
    /// None for a longer file, and for what a program has yet to print.
    pub fn text_within(&self, bytes: usize) -> Option<Result<String>> {
        match self {
            Self::Text(text) => Some(Ok(text.clone())),
            Self::File(path) if path.metadata().is_ok_and(|it| it.len() <= bytes as u64) => {
                Some(file::read_text(path, Kind::Problem))
            }
            Self::File(_) | Self::Output(_) => None,
        }
    }
}

pub enum Generator {
    Function(&'static dyn Builtin),
    /// Gets a seed in place of each [`SEED`] among its arguments, or else after them.
    Program {
        source: Box<Source>,
        arguments: Vec<String>,
    },
}

pub const SEED: &str = "{seed}";

pub struct Reference {
    pub source: Source,
    /// It came with the problem, as a solution that its judge accepts. Else the user has named it.
    pub is_accepted: bool,
    /// It is from a repository of solutions, which nobody has vetted.
    pub is_a_strangers: bool,
}

impl Reference {
    pub(super) fn accepted(source: Source) -> Self {
        Self { is_accepted: true, ..Self::named(source) }
    }

    pub fn named(source: Source) -> Self {
        Self { source, is_accepted: false, is_a_strangers: false }
    }
}

/// Equal for a program and a copy of it. One that is no single readable file is only itself.
pub(crate) fn essence(source: &Source) -> u64 {
    let extension = source.path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match file::read_text(&source.path, Kind::Reference) {
        Ok(text) => fingerprint(&banrye_code::essence(&text, &extension)),
        Err(_) => fingerprint(&source.path),
    }
}

/// A checker, a validator or an interactor.
pub struct Referee {
    pub source: Source,
    pub protocol: Protocol,
}

impl Referee {
    pub(super) fn testlib(source: Source) -> Self {
        Self { source, protocol: Protocol::Testlib }
    }
}

/// Refuses a kind of problem that banrye cannot judge.
pub(crate) fn unsupported(kind: &str, file: &Path) -> Fault {
    let kind = match kind {
        "scoring" | "score" => message!("a scored", "부분 점수"),
        "multi-pass" => message!("a multi-pass", "멀티 패스"),
        "file-input" => message!("a file-input", "파일 입력"),
        "file-output" => message!("a file-output", "파일 출력"),
        other => {
            let other = banrye_base::text::excerpt(other);
            message!("a `{other}`", "`{other}` 유형의")
        }
    };
    let message = message!(
        "this is {kind} problem, which banrye cannot judge",
        "{kind} 문제는 banrye로 채점할 수 없습니다",
        kind
    );
    Fault::new(Kind::Unsupported, message).in_file(file.display()).with_help(message!(
        "banrye judges pass-fail problems that want a function, or a program that reads stdin and prints to stdout.",
        "함수를 작성하거나 표준 입출력을 쓰고, 맞고 틀림만 가리는 문제만 채점할 수 있습니다."
    ))
}
