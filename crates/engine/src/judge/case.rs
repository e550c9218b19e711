//! One input to judge a solution on, and what came of it.

use banrye_exec::process::Run;
use banrye_format::Blueprint;

use super::twins::Twin;
use super::verdict::Rejection;
use crate::problem::Rules;

#[derive(Clone)]
pub struct Case<'a> {
    pub input: String,
    /// Without one, only time, memory and crashes are judged, unless the jury needs none.
    pub answer: Option<Answer>,
    pub rules: &'a Rules,
    /// For a shrunk input, that of the one that it was shrunk from.
    pub origin: Origin,
}

impl<'a> Case<'a> {
    pub fn unanswered(input: String, rules: &'a Rules, origin: Origin) -> Self {
        Self { input, answer: None, rules, origin }
    }
}

#[derive(Clone)]
pub enum Answer {
    /// In a test's file, or in `--expected`.
    Stored(Vec<u8>),
    Builtin(Vec<u8>),
    /// From a run of the member at this place of the panel.
    Reference {
        place: usize,
        fresh: bool,
        text: Vec<u8>,
    },
    /// From this twin of the solution itself.
    Twin(Twin, Vec<u8>),
}

impl Answer {
    pub fn text(&self) -> &[u8] {
        let (Self::Stored(text)
        | Self::Builtin(text)
        | Self::Reference { text, .. }
        | Self::Twin(_, text)) = self;
        text
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Test(String),
    Given,
    /// The counterexample of an earlier check. A draft may be all that says it is legal.
    Earlier(Option<Producer>),
    /// The search's case of this number.
    Search(u64, Producer),
    /// The one of this number among those that feedback has led to.
    Mutated(u64, Producer),
    /// Grown from a small one, in steps that were accepted.
    Grown(Producer),
    /// One of the extremes, at full size.
    Largest(Producer, Blueprint),
    /// A large input that the hunt has chosen.
    Shape(Producer, Blueprint),
}

impl Origin {
    /// Whether what made it may allow more than the statement does.
    pub fn is_inferred(&self) -> bool {
        matches!(self.producer(), Some(Producer::Learned | Producer::Draft))
    }

    pub fn producer(&self) -> Option<&Producer> {
        match self {
            Self::Test(_) | Self::Given => None,
            Self::Earlier(it) => it.as_ref(),
            Self::Search(_, it)
            | Self::Mutated(_, it)
            | Self::Grown(it)
            | Self::Largest(it, _)
            | Self::Shape(it, _) => Some(it),
        }
    }

    /// What makes inputs like this one at other sizes.
    pub fn blueprint(&self) -> Option<Blueprint> {
        match self {
            Self::Largest(_, blueprint) | Self::Shape(_, blueprint) => Some(blueprint.clone()),
            _ => None,
        }
    }
}

/// What made an input of the search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Producer {
    Builtin,
    Description,
    /// A description that was learned from the validator.
    Learned,
    /// One that was drafted from the examples and the statement.
    Draft,
    Generator {
        name: String,
        /// With the seed.
        arguments: Vec<String>,
        ran_fresh: bool,
    },
}

#[derive(Clone)]
pub struct Failure<'a> {
    pub case: Case<'a>,
    pub run: Run,
    pub rejection: Rejection,
    /// Another fresh run on this input has passed.
    pub has_passed: bool,
    /// The places on the panel of those that give the case's answer, once they have voted.
    pub agreeing: Vec<usize>,
}

impl Failure<'_> {
    /// A wrong answer and a crash may turn into each other, but a broken limit stays what it is.
    pub fn is_like(&self, other: &Failure) -> bool {
        let [own, other] = [self.rejection.verdict, other.rejection.verdict];
        own == other || !(own.is_over_a_limit() || other.is_over_a_limit())
    }
}

/// What one run shows, before any doubt.
pub enum Judged<'a> {
    Passed(Run),
    Failed(Box<Failure<'a>>),
}

impl<'a> Judged<'a> {
    pub fn run(&self) -> &Run {
        match self {
            Judged::Passed(run) => run,
            Judged::Failed(failure) => &failure.run,
        }
    }

    pub fn failure(self) -> Option<Failure<'a>> {
        match self {
            Judged::Passed(_) => None,
            Judged::Failed(failure) => Some(*failure),
        }
    }
}
