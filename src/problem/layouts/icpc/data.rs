//! A package's `data/` folder: its tests, and the settings that each inherits from its groups.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::fault::{Fault, Kind, Result};
use crate::problem::layouts::listing::{entries, read_yaml};
use crate::problem::layouts::oj;
use crate::problem::{Comparison, Spacing, Tolerance};
use crate::problem::{Content, Rules, Test};
use crate::text::{excerpt, message};

/// Groups may be links, and links may go round in a circle.
const DEEPEST_GROUP: usize = 16;

/// Words in one string, as the legacy format has them, or in a list.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Words {
    Line(Word),
    List(Vec<Word>),
}

/// YAML reads an unquoted `1e-6` as a number.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Word {
    Text(String),
    Whole(i64),
    Real(f64),
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        match word {
            Word::Text(text) => text,
            Word::Whole(number) => number.to_string(),
            Word::Real(number) => number.to_string(),
        }
    }
}

impl From<Words> for Vec<String> {
    fn from(words: Words) -> Self {
        match words {
            Words::Line(line) => String::from(line).split_whitespace().map(str::to_owned).collect(),
            Words::List(words) => words.into_iter().map(String::from).collect(),
        }
    }
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
enum Arguments {
    ForAll(Words),
    ForOne { name: String, flags: Words },
    ByName(BTreeMap<String, Words>),
}

impl Arguments {
    fn by_name(self) -> BTreeMap<String, Vec<String>> {
        match self {
            Arguments::ForAll(words) => [(String::new(), words.into())].into(),
            Arguments::ForOne { name, flags } => [(name, flags.into())].into(),
            Arguments::ByName(all) => all.into_iter().map(|(name, it)| (name, it.into())).collect(),
        }
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Settings {
    #[serde(alias = "input_validator_flags")]
    input_validator_args: Option<Arguments>,
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Arguments>,
}

impl Settings {
    fn changed_by(&self, file: &Path) -> Result<Self> {
        let (own, inherited): (Self, Self) = (read_yaml(file)?, self.clone());
        Ok(Self {
            input_validator_args: own.input_validator_args.or(inherited.input_validator_args),
            output_validator_args: own.output_validator_args.or(inherited.output_validator_args),
        })
    }

    fn within(&self, group: &Path) -> Result<Self> {
        self.changed_by(&group.join("testdata.yaml"))?.changed_by(&group.join("test_group.yaml"))
    }
}

struct Reader<'a> {
    data: &'a Path,
    /// The legacy `validator_flags`, which come before any group's.
    flags: &'a [String],
    has_checker: bool,
    tests: Vec<Test>,
}

/// The tests, and the rules for any other input: those of the secret data.
pub fn read(data: &Path, flags: &[String], has_checker: bool) -> Result<(Vec<Test>, Rules)> {
    let mut reader = Reader { data, flags, has_checker, tests: Vec::new() };
    let settings = Settings::default().within(data)?;
    for group in ["sample", "secret"] {
        reader.read_group(&data.join(group), &settings, 0)?;
    }
    let rules = reader.rules(settings.within(&data.join("secret"))?)?;
    Ok((reader.tests, rules))
}

impl Reader<'_> {
    fn read_group(&mut self, group: &Path, inherited: &Settings, depth: usize) -> Result<()> {
        let settings = inherited.within(group)?;
        for test in oj::tests_in(group)? {
            let input = group.join(&test.name);
            let rules = Some(self.rules(settings.changed_by(&input.with_extension("yaml"))?)?);
            let name = input.strip_prefix(self.data).unwrap_or(&input).display().to_string();
            // Here an `.out` file is only what the statement shows.
            let answer = input.with_extension("ans");
            let answer = if answer.is_file() { Some(Content::File(answer)) } else { test.answer };
            self.tests.push(Test { name, input: test.input, answer, rules });
        }
        let is_group =
            |path: &Path| path.is_dir() && path.extension().is_none_or(|it| it != "files");
        for inner in entries(group)?.iter().filter(|path| is_group(path) && depth < DEEPEST_GROUP) {
            self.read_group(inner, &settings, depth + 1)?;
        }
        Ok(())
    }

    fn rules(&self, settings: Settings) -> Result<Rules> {
        let [validator_arguments, of_group] =
            [settings.input_validator_args, settings.output_validator_args]
                .map(|arguments| arguments.map(Arguments::by_name).unwrap_or_default());
        let checker_arguments: Vec<String> =
            self.flags.iter().cloned().chain(of_group.into_values().flatten()).collect();
        let comparison = comparison(if self.has_checker { &[] } else { &checker_arguments })
            .map_err(|fault| fault.in_file(self.data.with_file_name("").display()))?;
        Ok(Rules { comparison, checker_arguments, validator_arguments, ..Rules::default() })
    }
}

/// What the default output validator does with these arguments.
fn comparison(arguments: &[String]) -> Result<Comparison> {
    let mut comparison =
        Comparison { ignore_case: true, spacing: Spacing::Ignored, tolerance: None };
    let mut words = arguments.iter();
    while let Some(flag) = words.next() {
        let unusable = || {
            let flag = excerpt(flag);
            let message = message!(
                "the output validator's argument `{flag}` is unknown, or lacks its number",
                "출력 검증기 인자 `{flag}`: 모르는 인자이거나 뒤에 올 수가 빠졌습니다"
            );
            Fault::new(Kind::Problem, message)
        };
        match flag.as_str() {
            "case_sensitive" => comparison.ignore_case = false,
            "space_change_sensitive" => comparison.spacing = Spacing::Exact,
            "float_tolerance" | "float_absolute_tolerance" | "float_relative_tolerance" => {
                let error = words.next().and_then(|word| word.parse().ok()).ok_or_else(unusable)?;
                let Tolerance { absolute, relative } = comparison.tolerance.get_or_insert_default();
                if !flag.contains("relative") {
                    *absolute = error;
                }
                if !flag.contains("absolute") {
                    *relative = error;
                }
            }
            _ => return Err(unusable()),
        }
    }
    Ok(comparison)
}
