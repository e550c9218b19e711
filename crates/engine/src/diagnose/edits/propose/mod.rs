//! What a learner may have got wrong, as changes that would undo it.
//!
//! Each kind of mistake is a function that looks at one node. An edit's weight says how often that
//! kind is the true one, relative to the others: it orders the search, and decides between two edits
//! that both pass.

mod arithmetic;
mod clues;
mod conditions;
mod constants;
mod declarations;
mod expression;
mod idioms;
mod names;
mod ranges;
mod repeats;
mod resets;
mod statements;
#[cfg(test)]
mod tests;
mod ties;
mod words;

use std::collections::HashSet;

use banrye_base::clock::Timer;
use banrye_code::{Grammar, Kind, Node, Splice, Symbols};
use clues::Clue;
pub use clues::Clues;

const MISTAKES: [for<'c> fn(&mut Proposer<'_, 'c>, Node<'c>); 35] = [
    conditions::comparison,
    conditions::connective,
    conditions::missing_case,
    conditions::missing_emptiness,
    arithmetic::off_by_one,
    ranges::shifted,
    ranges::printed_from_zero,
    arithmetic::operator,
    arithmetic::sign,
    arithmetic::grouping,
    arithmetic::narrow_product,
    arithmetic::missing_modulus,
    constants::number,
    constants::other_literal,
    constants::digit_for_number,
    constants::start_value,
    constants::base_case,
    names::other_variable,
    names::swapped,
    idioms::other_function,
    idioms::slip,
    idioms::missing_call,
    idioms::leftover_newline,
    declarations::narrow_type,
    declarations::array_size,
    ties::unbroken,
    words::spelling,
    statements::one_too_many,
    statements::wrong_block,
    statements::wrong_keyword,
    statements::wrong_else,
    statements::missing_jump,
    resets::missing_reset,
    resets::missing_restart,
    resets::missing_undo,
];

/// No search gets further in an hour.
const MOST_EDITS: usize = 50_000;

pub struct Edit<'c> {
    pub splices: Vec<Splice<'c>>,
    pub weight: f32,
}

impl Edit<'_> {
    /// Whether it is worth a build of its own before all others.
    pub fn is_urgent(&self) -> bool {
        self.weight >= 90.0
    }
}

/// The likeliest first, and whether those are all.
pub fn propose<'c>(symbols: &Symbols<'c>, clues: &Clues, timer: Timer) -> (Vec<Edit<'c>>, bool) {
    let mut proposer = Proposer::new(symbols, clues);
    let is_complete = symbols.code.nodes().all(|node| {
        MISTAKES.iter().for_each(|mistake| mistake(&mut proposer, node));
        proposer.edits.len() < MOST_EDITS && !timer.is_up()
    });
    let mut edits = ranked(proposer.edits);
    edits.extend(repeats::together(&edits));
    (ranked(edits), is_complete)
}

/// Each once.
fn ranked(mut edits: Vec<Edit<'_>>) -> Vec<Edit<'_>> {
    let mut seen = HashSet::new();
    edits.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    edits.retain(|edit| {
        seen.insert(
            edit.splices.iter().map(|it| (it.range.clone(), it.text.clone())).collect::<Vec<_>>(),
        )
    });
    edits
}

struct Proposer<'s, 'c> {
    symbols: &'s Symbols<'c>,
    clues: &'s Clues,
    grammar: Grammar,
    /// All the numeric literals.
    numbers: Vec<Node<'c>>,
    modulus: Option<&'c str>,
    edits: Vec<Edit<'c>>,
}

impl<'s, 'c> Proposer<'s, 'c> {
    fn new(symbols: &'s Symbols<'c>, clues: &'s Clues) -> Self {
        let numbers = symbols.code.nodes().filter(|it| it.kind() == Kind::Number).collect();
        let (grammar, modulus) = (symbols.code.grammar, arithmetic::modulus(symbols));
        Self { symbols, clues, grammar, numbers, modulus, edits: Vec::new() }
    }

    fn add(&mut self, mut weight: f32, splices: impl IntoIterator<Item = Splice<'c>>) {
        let splices: Vec<_> = splices.into_iter().collect();
        let changes = |it: &Splice| it.text != self.symbols.code.text[it.range.clone()];
        let Some(first) = splices.iter().find(|it| changes(it)) else { return };
        if self.clues.names(first.node.line()) {
            weight *= 1.5;
        }
        self.edits.push(Edit { splices, weight });
    }

    /// An edit that may have no place in the code.
    fn add_all<const N: usize>(&mut self, weight: f32, splices: [Option<Splice<'c>>; N]) {
        self.add(weight, splices.into_iter().collect::<Option<Vec<_>>>().unwrap_or_default());
    }

    fn replace(&mut self, weight: f32, node: Node<'c>, text: impl Into<String>) {
        self.add(weight, [Splice::replace(node, text)]);
    }

    /// The weight of an edit that this clue all but calls for.
    fn if_found(&self, clue: Clue, otherwise: f32) -> f32 {
        if self.clues.has(clue) { 200.0 + otherwise } else { otherwise }
    }
}
