//! The input format language: parse, read, write, generate, shrink. Pure: no files, no processes.
//!
//! [`parse`] turns a description into [`syntax`]. One interpreter, [`walk`], runs it with values
//! from a text ([`read`]), from chance ([`generate`]), from an odometer ([`enumerate`]) or from an
//! edited input ([`shrink`]). They become text ([`mod@write`]), a tree for the shrinker ([`builder`]),
//! or nothing. Without the tree, memory stays within ten times the input's bytes.
//!
//! A function's arguments are a second spelling of the same values. Brackets, commas and quotes are
//! steps of the walk, a length is a number that is measured and not written, and a [`transcript`]
//! puts the input in the walk's order.

mod binary_tree;
mod bisect;
mod brackets;
mod builder;
pub mod condition;
mod enumerate;
mod figure;
mod generate;
mod graph;
pub mod harness;
mod input;
mod json;
pub mod learn;
mod maze;
mod oracle;
mod order;
mod paraphrase;
mod parse;
mod read;
mod shrink;
mod syntax;
#[cfg(test)]
pub mod tests;
mod transcript;
mod walk;
mod wording;
mod write;

use std::cmp::Ordering;
use std::ops::Range;

use banrye_base::fault::{Fault, Result};
use banrye_base::random::Random;
use builder::Builder;
use condition::Vocabulary;
pub use figure::{Figure, Graph};
pub use generate::{Axis, Blueprint, Drawn, Extent, Scale, Trap, Unmade};
use generate::{Request, Tiny};
pub use input::Input;
pub use oracle::{Oracle, Reply};
pub use paraphrase::Constraint;
pub use read::number as read_number;
pub use shrink::{Clues, Exhausted, shrink_undescribed};
use shrink::{Shrinker, mutate};
pub use syntax::Operator;
use syntax::Syntax;
use walk::{Discard, MAX_INPUT_BYTES};
pub use write::number as write_number;

/// A description of a problem's input.
#[derive(Debug)]
pub struct Description {
    syntax: Syntax,
    warnings: Vec<Fault>,
    tiny: Tiny,
    least_bytes: u128,
}

impl Description {
    /// Parses a description whose lines end in `\n`.
    pub fn parse(source: &str) -> Result<Description> {
        let (syntax, warnings) = parse::parse(source)?;
        let least_bytes = generate::least_bytes(&syntax);
        Ok(Self { syntax, warnings, tiny: Tiny::default(), least_bytes })
    }

    /// What is legal in the description, but probably not meant.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// The text that it was parsed from.
    pub fn source(&self) -> &str {
        &self.syntax.source
    }

    /// In plain words.
    pub fn constraints(&self) -> Vec<Constraint> {
        paraphrase::constraints(&self.syntax)
    }

    /// What each line of the input is, if it describes a function's arguments. A sequence of calls
    /// has `methods` and `arguments`.
    pub fn arguments(&self) -> Option<&[String]> {
        self.syntax.arguments.as_ref().map(|arguments| arguments.names.as_slice())
    }

    /// The values of a text, if it is a legal input and not too large to shrink.
    pub fn read(&self, text: &str) -> Result<Input> {
        read::read(&self.syntax, text, Builder::new)
    }

    /// Fails unless the text is a legal input.
    pub fn validate(&self, text: &str) -> Result<()> {
        read::read(&self.syntax, text, || Discard)
    }

    /// The canonical text: single spaces, and one newline after each line, an empty one too.
    /// Arguments are compact JSON.
    pub fn write(&self, input: &Input) -> String {
        write::write(&self.syntax, &input.nodes)
    }

    /// Its parts, to be drawn.
    pub fn figures(&self, input: &Input) -> Vec<Figure> {
        figure::figures(&self.syntax, &input.nodes)
    }

    /// The input that the search tries as `case`, or `None` if it outgrows `max_bytes`. Which
    /// input it is depends only on the description, the seed and the case.
    pub fn generate(&self, seed: u64, case: u64, max_bytes: usize) -> Result<Option<String>> {
        if max_bytes < MAX_INPUT_BYTES && self.least_bytes > max_bytes as u128 {
            return Ok(None);
        }
        self.check_some_input_fits()?;
        if let Some(tiny) = self.tiny.of_case(&self.syntax, case) {
            return Ok((tiny.len() <= max_bytes).then(|| tiny.to_owned()));
        }
        let random = &mut Random::new(seed, case);
        let request = Request::of_case(case, random);
        let drawn = generate::draw_until_legal(&self.syntax, request, max_bytes, random)?;
        Ok(drawn.map(|it| it.text))
    }

    /// If it has only a few inputs: how many, and how many cases [`Self::generate`] needs for all.
    pub fn few_inputs(&self) -> Option<(u64, u64)> {
        self.tiny.all(&self.syntax)
    }

    /// An input of that shape at full size, or as near to both as can be made.
    pub fn largest(&self, seed: u64, blueprint: &Blueprint) -> Result<Drawn> {
        self.check_some_input_fits()?;
        let request = Request::of_blueprint(blueprint, None);
        let random = &mut Random::new(seed, blueprint.stream);
        generate::draw_until_legal(&self.syntax, request, usize::MAX, random)?
            .ok_or_else(|| generate::too_large(&self.syntax))
    }

    /// The shapes that may be slow, each of which differs from the plainest in one way.
    pub fn variations(&self) -> Vec<Blueprint> {
        generate::variations(&self.syntax)
    }

    /// That shape with one field's pattern changed. None if it has no lists or words.
    pub fn varied(&self, blueprint: &Blueprint, random: &mut Random) -> Option<Blueprint> {
        generate::varied(&self.syntax, blueprint, random)
    }

    /// A shape whose parameters are anywhere in their ranges. None if it has no parameters, or
    /// nothing else.
    pub fn mixed(&self, seed: u64, draw: u64) -> Option<Blueprint> {
        generate::mixed(&self.syntax, &mut Random::new(seed, draw)).filter(|_| self.has_counts())
    }

    /// Whether the shape leaves every count at its upper bound.
    pub fn keeps_counts(&self, blueprint: &Blueprint) -> bool {
        generate::keeps_counts(&self.syntax, blueprint)
    }

    /// An input of that shape and size. It gets a single attempt, since a blueprint that a rule
    /// refuses is seldom let through by chance.
    pub fn scaled(
        &self,
        seed: u64,
        (blueprint, scale): (&Blueprint, Scale),
        max_bytes: usize,
    ) -> Result<Drawn, Unmade> {
        let request = Request::of_blueprint(blueprint, Some(scale));
        let random = &mut Random::new(seed, 0);
        generate::draw(&self.syntax, request, max_bytes, random).map_err(|it| it.unmade())
    }

    /// Whether [`Blueprint::MANY_TESTS`] is a shape of its own.
    pub fn has_tests(&self) -> bool {
        self.syntax.sites.iter().any(|site| site.role.counts_tests)
    }

    /// Whether inputs differ in more than their values.
    pub fn has_counts(&self) -> bool {
        let is_fixed =
            |count: &syntax::Bounds| matches!(count.exact(), Some(syntax::Expr::Constant(_)));
        !self.syntax.sites.iter().filter_map(|site| site.count()).all(is_fixed)
    }

    /// A single attempt at an input whose counts go about `reach` above the least that they can
    /// be. Unlike [`Self::generate`], it is quick even if the description has no inputs.
    pub fn attempt(&self, seed: u64, reach: u128, max_bytes: usize) -> Option<String> {
        let random = &mut Random::new(seed, 0);
        let request = Request::within(reach, random);
        generate::draw_values(&self.syntax, request, max_bytes, random).map(|it| self.write(&it))
    }

    fn check_some_input_fits(&self) -> Result<()> {
        match self.least_bytes > MAX_INPUT_BYTES as u128 {
            true => Err(generate::always_too_large()),
            false => Ok(()),
        }
    }

    /// About the `count` tiniest inputs that are smaller than `input`, the tiniest first.
    pub fn tiniest_below(&self, input: &Input, count: usize) -> Vec<String> {
        let inputs = enumerate::tiniest(&self.syntax, count, Some(input));
        inputs.iter().map(|input| self.write(input)).collect()
    }

    /// A legal input that is one random step from this one. None if that step leads to no other.
    pub fn mutate(&self, input: &Input, random: &mut Random) -> Option<Input> {
        mutate::mutate(&self.syntax, input, random)
    }

    /// The same with several steps, which follow the clues.
    pub fn havoc(&self, input: &Input, clues: Clues, random: &mut Random) -> Option<Input> {
        shrink::havoc(&self.syntax, input, clues, random)
    }

    /// The largest input that this one leads to in steps that are accepted. `accepts` gives None
    /// once no more may be asked.
    /// `adds_words`: a number of words may grow, though each of those might be a test.
    pub fn grow(
        &self,
        input: Input,
        adds_words: bool,
        mut accepts: impl FnMut(&str) -> Option<bool>,
    ) -> Drawn {
        let accepts = &mut |input: &Input| accepts(&self.write(input));
        let (input, is_full_size) =
            shrink::Climb::new(&self.syntax, input, adds_words, accepts).run();
        Drawn {
            text: self.write(&input),
            is_full_size: Some(is_full_size),
            extents: Default::default(),
        }
    }

    /// How many values have to be changed, added, dropped or swapped, and how far the totals differ.
    pub fn distance(&self, one: &Input, other: &Input) -> (usize, u128) {
        mutate::distance(&self.syntax, one, other)
    }

    /// With only these of its rounds, as far as the bounds allow. None unless the description is
    /// nothing but rounds, as one of several tests is.
    pub fn keeping(&self, input: &Input, rounds: Range<usize>) -> Option<Input> {
        condition::block_of_rounds(&self.syntax)?;
        mutate::keeping(&self.syntax, input, rounds)
    }

    /// What conditions can be made of, given a failing input and its answer. `is_per_test`: they speak
    /// of one of the rounds that [`Self::keeping`] counts.
    pub fn vocabulary(&self, example: (&Input, &str), is_per_test: bool) -> Option<Vocabulary> {
        Vocabulary::new(&self.syntax, example, is_per_test)
    }

    /// The one order in which inputs are smaller.
    pub fn compare(&self, a: &Input, b: &Input) -> Ordering {
        order::compare(&self.syntax, a, b)
    }

    /// Runs local passes until none gains or the oracle stops them. Every input that the oracle
    /// gets is legal, and smaller than any that has failed.
    pub fn shrink(&self, failing: Input, oracle: &mut dyn Oracle) -> Input {
        Shrinker::new(&self.syntax, failing, oracle).shrink()
    }

    /// Runs all the smaller inputs if the oracle's budget allows, and else a sample of them. To
    /// judge how large a sample is worth the wait, it may try a few larger inputs, which are
    /// never the result.
    pub fn exhaust(&self, failing: Input, oracle: &mut dyn Oracle) -> Exhausted {
        Shrinker::new(&self.syntax, failing, oracle).exhaust()
    }
}
