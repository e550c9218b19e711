//! What a learner may have got wrong, as changes that would undo it.
//!
//! Each kind of mistake is a function that looks at one node. An edit's weight says how often that
//! kind is the true one, relative to the others: it orders the search, and decides between two edits
//! that both pass.

mod arithmetic;
mod blunt;
mod borrowed;
mod clues;
mod conditions;
mod constants;
mod conversions;
mod declarations;
mod expression;
mod fragment;
mod idioms;
mod loans;
mod names;
mod omissions;
mod patterns;
mod printing;
mod ranges;
mod reading;
mod repeats;
mod resets;
#[cfg(test)]
mod slips;
mod statements;
#[cfg(test)]
mod tests;
mod ties;
mod words;

use std::collections::HashSet;

use banrye_base::clock::Timer;
use banrye_code::{Grammar, Kind, Node, Splice, Symbols, Variable};
pub use blunt::in_place_of as blunter_than;
use clues::Clue;
pub use clues::Clues;

use super::Slip;

type Mistake = for<'c> fn(&mut Proposer<'_, 'c>, Node<'c>);

/// Each with the slip that its edits undo, unless they name another.
const MISTAKES: [(Mistake, Option<Slip>); 55] = [
    (conditions::comparison, Some(Slip::Comparison)),
    (conditions::connective, Some(Slip::Connective)),
    (conditions::missing_case, Some(Slip::MissingCase)),
    (conditions::missing_emptiness, Some(Slip::Emptiness)),
    (arithmetic::off_by_one, Some(Slip::OffByOne)),
    (ranges::shifted, Some(Slip::OffByOne)),
    (ranges::printed_from_zero, Some(Slip::OffByOne)),
    (arithmetic::operator, Some(Slip::Operator)),
    (arithmetic::sign, Some(Slip::Operator)),
    (arithmetic::grouping, Some(Slip::Grouping)),
    (arithmetic::narrow_product, Some(Slip::Division)),
    (arithmetic::missing_modulus, Some(Slip::Modulus)),
    (constants::number, Some(Slip::Constant)),
    (constants::other_literal, Some(Slip::Constant)),
    (constants::digit_for_number, Some(Slip::DigitCharacter)),
    (constants::start_value, Some(Slip::StartValue)),
    (constants::base_case, Some(Slip::StartValue)),
    (names::other_variable, Some(Slip::OtherVariable)),
    (names::element_for_index, Some(Slip::ElementForIndex)),
    (names::other_element, Some(Slip::OtherVariable)),
    (statements::stray_semicolon, Some(Slip::Place)),
    (printing::missing_line, Some(Slip::Spelling)),
    (names::swapped, Some(Slip::Swapped)),
    (idioms::other_function, Some(Slip::OtherFunction)),
    (idioms::slip, None),
    (idioms::missing_call, Some(Slip::MissingCall)),
    (conversions::missing, Some(Slip::Conversion)),
    (conversions::big_integer, Some(Slip::BigInt)),
    (reading::leftover_newline, Some(Slip::LeftoverNewline)),
    (reading::skipped_line, Some(Slip::InputLayout)),
    (reading::values_on_a_line, Some(Slip::InputLayout)),
    (printing::missing_newline, Some(Slip::LineBreak)),
    (printing::swapped, Some(Slip::Swapped)),
    (patterns::quantifier, Some(Slip::Quantifier)),
    (declarations::narrow_type, Some(Slip::NarrowType)),
    (declarations::array_size, Some(Slip::ArraySize)),
    (ties::unbroken, Some(Slip::Tie)),
    (words::spelling, Some(Slip::Spelling)),
    (statements::one_too_many, Some(Slip::Surplus)),
    (statements::wrong_block, Some(Slip::Place)),
    (statements::wrong_keyword, Some(Slip::Jump)),
    (statements::wrong_else, Some(Slip::Else)),
    (statements::missing_jump, Some(Slip::Jump)),
    (resets::missing_reset, Some(Slip::Reset)),
    (resets::missing_restart, Some(Slip::Reset)),
    (resets::missing_undo, Some(Slip::Undo)),
    (omissions::last_run, Some(Slip::LastRun)),
    (omissions::discarded_result, Some(Slip::DiscardedResult)),
    (omissions::unsorted, Some(Slip::Order)),
    (omissions::recursion_limit, Some(Slip::RecursionLimit)),
    (borrowed::constant, Some(Slip::Constant)),
    (borrowed::expression, None),
    (borrowed::special_case, Some(Slip::MissingCase)),
    (borrowed::order, Some(Slip::Order)),
    (borrowed::call, None),
];

/// No search gets further in an hour.
const MOST_EDITS: usize = 50_000;

pub struct Edit<'c> {
    pub splices: Vec<Splice<'c>>,
    pub weight: f32,
    pub slip: Option<Slip>,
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
    let is_complete = symbols.code.nodes().filter(|it| !is_boilerplate(*it)).all(|node| {
        MISTAKES.iter().for_each(|mistake| proposer.look_for(mistake, node));
        proposer.edits.len() < MOST_EDITS && !timer.is_up()
    });
    let mut edits = ranked(proposer.edits);
    edits.extend(repeats::together(&edits));
    (ranked(edits), is_complete)
}

/// What makes C++'s streams fast, and holds no slip.
fn is_boilerplate(node: Node) -> bool {
    let call = node.statement().and_then(Node::expression).map_or("", Node::callee_name);
    node.code.grammar == Grammar::Cpp && (call == "tie" || call.ends_with("sync_with_stdio"))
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
    /// The values that the program is given, in their order.
    given: Vec<&'s Variable<'c>>,
    /// Of the mistake that is being looked for, and of the next edit alone.
    slips: [Option<Slip>; 2],
    edits: Vec<Edit<'c>>,
}

impl<'s, 'c> Proposer<'s, 'c> {
    fn new(symbols: &'s Symbols<'c>, clues: &'s Clues) -> Self {
        let numbers = symbols.code.nodes().filter(|it| it.kind() == Kind::Number).collect();
        let (grammar, modulus) = (symbols.code.grammar, arithmetic::modulus(symbols));
        let (given, slips) = (fragment::given(symbols), [None; 2]);
        Self { symbols, clues, grammar, numbers, modulus, given, slips, edits: Vec::new() }
    }

    fn look_for(&mut self, &(mistake, slip): &(Mistake, Option<Slip>), node: Node<'c>) {
        self.slips = [slip, None];
        mistake(self, node);
    }

    /// The next edit undoes this slip.
    fn of(&mut self, slip: Slip) -> &mut Self {
        self.slips[1] = Some(slip);
        self
    }

    fn add(&mut self, mut weight: f32, splices: impl IntoIterator<Item = Splice<'c>>) {
        let (splices, slip) = (Vec::from_iter(splices), self.slips[1].take().or(self.slips[0]));
        let changes = |it: &Splice| it.text != self.symbols.code.text[it.range.clone()];
        let Some(first) = splices.iter().find(|it| changes(it)) else { return };
        if self.clues.names(first.node.line()) {
            weight *= 1.5;
        }
        self.edits.push(Edit { splices, weight, slip });
    }

    /// An edit that may have no place in the code.
    fn add_all<const N: usize>(&mut self, weight: f32, splices: [Option<Splice<'c>>; N]) {
        self.add(weight, splices.into_iter().collect::<Option<Vec<_>>>().unwrap_or_default());
    }

    fn replace(&mut self, weight: f32, node: Node<'c>, text: impl Into<String>) {
        let text = text.into();
        // A name needs none of the parentheses that a formula had.
        let is_a_word =
            node.kind() == Kind::Binary && text.chars().all(|it| it.is_alphanumeric() || it == '_');
        let enclosing = node
            .parent()
            .filter(|it| is_a_word && it.kind() == Kind::Parentheses && it.is_in(Kind::Binary));
        self.add(weight, [Splice::replace(enclosing.unwrap_or(node), text)]);
    }

    /// The weight of an edit that this clue all but calls for.
    fn if_found(&self, clue: Clue, otherwise: f32) -> f32 {
        if self.clues.has(clue) { 200.0 + otherwise } else { otherwise }
    }
}
