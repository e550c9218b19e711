//! What the fuzz target and the benchmarks need of this crate. All of it panics on a surprise.

use std::collections::HashMap;

use banrye_base::random::Random;

use super::generate::{self, Request};
use super::{Blueprint, Description, Input, Oracle, Reply};

/// An oracle made of a function, which it calls once for each text.
pub struct Remembering<F> {
    reply: F,
    known: HashMap<String, Reply>,
    trials: u64,
}

impl<F: FnMut(&str) -> Reply> Remembering<F> {
    pub fn new(reply: F) -> Self {
        Self { reply, known: HashMap::new(), trials: 20_000 }
    }
}

impl<F: FnMut(&str) -> Reply> Oracle for Remembering<F> {
    fn trial(&mut self, text: &str) -> Reply {
        *self.known.entry(text.to_owned()).or_insert_with(|| (self.reply)(text))
    }

    fn knows(&self, text: &str) -> bool {
        self.known.contains_key(text)
    }

    fn runs(&self) -> u64 {
        self.known.len() as u64
    }

    fn budget(&self) -> u64 {
        self.trials
    }
}

/// A description that is known to be right.
pub struct Subject(Description);

impl Subject {
    /// Parses the description.
    pub fn new(source: &str) -> Self {
        Self(Description::parse(source).expect("the description parses"))
    }

    /// The text of the largest input.
    pub fn largest(&self, seed: u64) -> String {
        self.0.largest(seed, &Blueprint::UNIFORM).expect("there is a largest input").text
    }

    /// Whether the text is a legal input.
    pub fn accepts(&self, text: &str) -> bool {
        self.0.validate(text).is_ok()
    }

    /// The first random input that fails. The tiny cases are left out, as they need no shrinking.
    pub fn first_failure(&self, seed: u64, fails: impl Fn(&str) -> bool) -> String {
        let random_cases = (0..1_000_000).filter(|case| case % 3 != 0);
        let generate = |case| self.0.generate(seed, case, 2000).expect("there are inputs");
        let mut texts = random_cases.filter_map(generate);
        texts.find(|text| fails(text)).expect("some input fails")
    }

    /// What the local passes make of a failing input, and how many trials they take.
    pub fn shrink(&self, failing: &str, fails: impl Fn(&str) -> bool) -> (String, usize) {
        let mut oracle =
            Remembering::new(|text: &str| if fails(text) { Reply::Fails } else { Reply::Passes });
        let input = self.0.shrink(self.0.read(failing).expect("the input is legal"), &mut oracle);
        (self.0.write(&input), oracle.known.len())
    }
}

/// Takes any two texts as a description and an input, and checks what must hold of the results.
pub fn exercise(source: &str, text: &str) {
    let Ok(description) = Description::parse(source) else { return };
    let random = &mut Random::new(text.len() as u64, 0);
    let drawn = generate::draw_values(&description.syntax, Request::small(random), 400, random);
    for input in drawn.into_iter().chain(description.read(text).ok()) {
        if description.write(&input).len() <= 400 {
            check_round_trip(&description, &input);
            let all_pass = Remembering::new(|text: &str| {
                assert!(
                    description.validate(text).is_ok(),
                    "{text:?} breaks\n{}",
                    description.source()
                );
                Reply::Passes
            });
            let exhausted =
                description.exhaust(input.clone(), &mut Remembering { trials: 32, ..all_pass });
            assert_eq!(exhausted.input, input, "under\n{source}");
            check_shrinking(&description, input, 12, random);
        }
    }
}

pub(super) fn check_round_trip(description: &Description, input: &Input) {
    let (text, source) = (description.write(input), &description.syntax.source);
    let read = description.read(&text).map_err(|fault| fault.message.en.clone());
    assert_eq!(read.as_ref(), Ok(input), "{text:?} under\n{source}");
    assert!(description.validate(&text).is_ok(), "{text:?} under\n{source}");
}

/// Shrinks against an oracle that answers at random and stops after so many trials. Says how many
/// it was asked for.
pub(super) fn check_shrinking(
    description: &Description,
    input: Input,
    trials: usize,
    random: &mut Random,
) -> usize {
    let (mut best, mut asked, source) = (input.clone(), 0, &description.syntax.source);
    let oracle = |text: &str| {
        let Ok(candidate) = description.read(text) else { panic!("{text:?} breaks\n{source}") };
        assert!(description.compare(&candidate, &best).is_lt(), "{text:?} is no smaller\n{source}");
        asked += 1;
        if asked > trials {
            return Reply::Stop;
        }
        if !random.one_in(8) {
            return Reply::Passes;
        }
        best = candidate;
        Reply::Fails
    };
    let shrunk = description.shrink(input, &mut Remembering::new(oracle));
    assert_eq!(shrunk, best, "under\n{source}");
    asked
}
