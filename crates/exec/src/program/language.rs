//! What banrye knows of one programming language.

use std::collections::BTreeMap;
use std::time::Duration;

use regex_lite::Regex;
use serde::Deserialize;

/// One entry of `languages.toml`. docs/languages.md explains each key.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    #[serde(skip)]
    pub id: String,
    pub like: Option<String>,
    pub name: String,
    pub extensions: Vec<String>,
    /// The extensions that its tools take: its own, then those of the languages that it is like.
    #[serde(skip)]
    pub taken_extensions: Vec<String>,
    pub family: Family,
    pub identify: Vec<String>,
    pub launchers: Vec<String>,
    pub version: Option<Pattern>,
    pub home: Option<Pattern>,
    pub compile: Vec<String>,
    pub compile_seconds: Option<u16>,
    pub run: Vec<String>,
    pub standards: Vec<String>,
    pub leniency: Vec<String>,
    pub link: Vec<String>,
    pub probe: String,
    pub sample: String,
    pub environment: BTreeMap<String, String>,
    pub time: Bonus,
    pub memory: Bonus,
    pub install: Option<String>,
    pub crash: Vec<Pattern>,
    pub out_of_memory: Option<Pattern>,
}

/// Which of banrye's special treatments a language gets, above all its warm runtime.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    C,
    Rust,
    Jvm,
    Python,
    Node,
    #[default]
    Plain,
}

impl Language {
    /// For a file that runs as it is.
    pub fn executable() -> Self {
        Self { id: "executable".into(), run: vec!["{program}".into()], ..Self::default() }
    }

    pub fn time_allowed(&self, limit: Duration) -> Duration {
        Duration::from_secs_f64(self.time.apply(limit.as_secs_f64()))
    }

    pub fn megabytes_allowed(&self, limit: u64) -> u64 {
        self.memory.apply(limit as f64) as u64
    }
}

/// What a judge adds to a limit for a slower or hungrier language.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bonus {
    factor: Option<Amount>,
    extra: Option<Amount>,
}

impl Bonus {
    fn apply(self, limit: f64) -> f64 {
        limit * self.factor.map_or(1.0, |it| it.0) + self.extra.map_or(0.0, |it| it.0)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
struct Amount(f64);

impl TryFrom<f64> for Amount {
    type Error = &'static str;

    fn try_from(value: f64) -> Result<Self, Self::Error> {
        (0.0..=100_000.0).contains(&value).then_some(Self(value)).ok_or("expected 0 to 100000")
    }
}

/// A regular expression from the table.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(pub Regex);

impl Pattern {
    /// What the first group matches in `text`.
    pub fn extract<'t>(&self, text: &'t str) -> Option<&'t str> {
        Some(self.0.captures(text)?.get(1)?.as_str())
    }
}

impl TryFrom<String> for Pattern {
    type Error = regex_lite::Error;

    fn try_from(source: String) -> Result<Self, Self::Error> {
        Regex::new(&source).map(Self)
    }
}
