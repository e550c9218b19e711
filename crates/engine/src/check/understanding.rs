//! What a problem's inputs are taken to be, for a user to hold against the statement.

use banrye_base::text::Message;
use banrye_format::learn::Draft;
use banrye_format::{Constraint, Description};

use crate::problem::Problem;

/// How far above their least the counts of each sample input go.
const REACHES: [u128; 3] = [1, 3, 5];
const ATTEMPTS: u64 = 12;
const LONGEST_SAMPLE: usize = 600;

#[derive(Clone)]
pub struct Understanding {
    /// In the input language.
    pub text: Message,
    /// Each with whether it rests on a guess.
    pub constraints: Vec<(Constraint, bool)>,
    pub guesses: Vec<Message>,
    /// The names of a function's.
    pub arguments: Vec<String>,
    /// A few small inputs that it allows.
    pub samples: Vec<String>,
}

impl Understanding {
    /// With no program run. So a check may yet learn a description, or draft one in another shape.
    pub fn of_a_problem(problem: &Problem) -> Option<Self> {
        let draft = problem.drafting.as_ref().map(|it| &it.draft);
        Some(Self::of(draft.map(|it| &it.widest).or(problem.description.as_ref())?, draft))
    }

    /// The `draft` is the one whose widest description that is.
    pub fn of(description: &Description, draft: Option<&Draft>) -> Self {
        let sure = draft.map(|it| it.surest.constraints());
        let marked = |constraint: Constraint| {
            let is_a_guess = sure.as_ref().is_some_and(|it| !it.contains(&constraint));
            (constraint, is_a_guess)
        };
        let guesses = draft.iter().flat_map(|draft| {
            draft.guesses.iter().map(|it| &it.words).chain(&draft.doubts).cloned()
        });
        let mut samples = Vec::new();
        for (reach, round) in REACHES.into_iter().zip(0..) {
            let seeds = round * ATTEMPTS..(round + 1) * ATTEMPTS;
            let mut made = seeds.filter_map(|it| description.attempt(it, reach, LONGEST_SAMPLE));
            samples.extend(made.find(|it| !samples.contains(it)));
        }
        Self {
            text: draft
                .map_or_else(|| Message::verbatim(description.source()), |it| it.text.clone()),
            constraints: description.constraints().into_iter().map(marked).collect(),
            guesses: guesses.collect(),
            arguments: description.arguments().unwrap_or_default().to_vec(),
            samples,
        }
    }
}
