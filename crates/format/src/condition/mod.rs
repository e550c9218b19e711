//! A short condition that tells the inputs on which a program fails from those on which it does not.
//!
//! The [`fields`] of a description give [`attributes`], each an expression of the language that the
//! one walker works out. So a condition means just what its `require` does. [`terms`] compare
//! attributes, and [`fit`] joins up to three of those. Running the program is the caller's part.

mod attributes;
mod fields;
mod fit;
mod terms;

use attributes::{Attribute, Source};
use banrye_base::text::{Clause, Message, on_one_line};
use fields::Fields;
pub use fit::{Counts, Hypothesis};

use crate::input::Input;
use crate::order::Size;
use crate::parse::{self, Gauges};
use crate::read::read;
use crate::syntax::Syntax;
use crate::walk::Sink;
pub(crate) use fields::block_of_rounds;

/// An input with more tests is not observed.
const MOST_TESTS: usize = 12;

/// What can be said of a description's inputs, near one that fails.
pub struct Vocabulary {
    /// The description, with a gauge for each attribute.
    syntax: Syntax,
    attributes: Vec<Attribute>,
    is_per_test: bool,
    /// Each field's label, and its values in the failing input.
    legend: Vec<(String, String)>,
}

/// The value of each attribute, in each test of one input.
#[derive(Clone)]
pub struct Observation(Vec<Vec<Option<i128>>>);

/// A condition in words, and as the language has it.
#[derive(Clone, Debug)]
pub struct Statement {
    pub clause: Clause,
    /// None if it speaks of the answer, or of a count that has no name.
    pub require: Option<String>,
    /// It is to hold in some test, and `require` stands at the end of the tests' block.
    pub is_per_test: bool,
    /// The fields that it names, with their values in the failing input.
    pub legend: Vec<(String, String)>,
}

impl Vocabulary {
    pub(crate) fn new(
        original: &Syntax,
        (example, answer): (&Input, &str),
        is_per_test: bool,
    ) -> Option<Self> {
        let fields = Fields::of(original, example, is_per_test)?;
        let attributes = attributes::all(&fields, answer);
        let expressions = Vec::from_iter(
            attributes.iter().map(|it| it.expression().unwrap_or_default().to_owned()),
        );
        let gauges = Gauges { block: fields.block.serial, expressions: &expressions };
        let (syntax, _) = parse::with_gauges(&original.source, gauges).ok()?;
        let legend = |it: &fields::Field| (it.label.clone(), on_one_line(&it.values.join(" "), 40));
        Some(Self {
            syntax,
            attributes,
            is_per_test,
            legend: fields.all.iter().map(legend).collect(),
        })
    }

    /// None unless the description reads it. Without the answer, what rests on that has no value.
    pub fn observe(&self, input: &str, answer: Option<&str>) -> Option<Observation> {
        let mut tests = read(&self.syntax, input, Readings::default).ok()?;
        let count = Some(tests.len()).filter(|it| (1..=MOST_TESTS).contains(it))?;
        let answers = answer.map_or_else(Vec::new, |it| match count {
            1 => vec![it.trim()],
            _ => it.trim().lines().map(str::trim).collect(),
        });
        for (test, values) in tests.iter_mut().enumerate() {
            let answer = answers.get(test).filter(|_| answers.len() == count);
            for (value, attribute) in values.iter_mut().zip(&self.attributes) {
                match &attribute.source {
                    Source::Expression(_) => {}
                    Source::Tests(_) => *value = Some((count > 1).into()),
                    Source::AnswerIn(range) => {
                        *value =
                            answer.map(|it| it.parse().is_ok_and(|it| range.contains(&it)).into());
                    }
                    Source::AnswerIs(text) => *value = answer.map(|it| (it == text).into()),
                }
            }
        }
        Some(Observation(tests))
    }

    /// The best that no sample contradicts, if one says enough. Each comes with whether the program
    /// fails on it. The first is the failing input, for which the condition has to hold.
    pub fn fit(&self, samples: &[(Observation, bool)]) -> Option<Hypothesis> {
        fit::best(&self.attributes, samples)
    }

    pub fn state(&self, hypothesis: &Hypothesis) -> Statement {
        let (terms, attributes) = (&hypothesis.terms, &self.attributes[..]);
        let clauses = Vec::from_iter(terms.iter().map(|it| it.clause(attributes)));
        let expressions: Option<Vec<_>> =
            terms.iter().map(|it| it.expression(attributes)).collect();
        let (clause, word) = match hypothesis.is_disjunction {
            true => (Clause::any(&clauses), " or "),
            false => (Clause::all(&clauses), " and "),
        };
        let used = || terms.iter().flat_map(|it| it.attributes()).map(|it| &attributes[it]);
        let is_per_test =
            self.is_per_test && used().any(|it| !matches!(it.source, Source::Tests(_)));
        let is_named = |at: &usize| used().any(|it| it.fields.contains(at));
        let legend = (0..self.legend.len()).filter(is_named).map(|at| self.legend[at].clone());
        let Clause(words) = clause;
        let clause = Clause(match is_per_test {
            true => Message {
                en: format!("{} in some test", words.en),
                ko: format!("어느 한 테스트에서 {}", words.ko),
            },
            false => words,
        });
        let (require, legend) = (expressions.map(|it| it.join(word)), legend.collect());
        Statement { clause, require, is_per_test, legend }
    }
}

impl Observation {
    pub fn tests(&self) -> usize {
        self.0.len()
    }
}

/// Keeps the gauges' values, each time that their block ends.
#[derive(Default)]
struct Readings(Vec<Vec<Option<i128>>>);

impl Sink for Readings {
    type Output = Vec<Vec<Option<i128>>>;
    type Mark = usize;

    fn gauged(&mut self, values: Vec<Option<i128>>) {
        self.0.push(values);
    }

    fn mark(&self) -> usize {
        self.0.len()
    }

    fn rewind(&mut self, mark: usize) {
        self.0.truncate(mark);
    }

    fn finish(&mut self, _: Size) -> Self::Output {
        std::mem::take(&mut self.0)
    }
}
