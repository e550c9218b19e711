//! The smallest piece of a program around a change that can be chosen at run time.

use std::ops::Range;

use banrye_code::{Grammar, Kind, Node, Splice, Symbols};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub range: Range<usize>,
    pub construct: Construct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Construct {
    /// Any number of statements, or the gap between two.
    Statements,
    Condition,
    Value,
    /// The gap after a global variable that has no initializer.
    Initializer,
}

impl Slot {
    /// None for what must be known at compile time: a global's type or size, or a macro.
    pub fn around(splice: &Splice, symbols: &Symbols) -> Option<Self> {
        let Splice { node, range, .. } = splice;
        let gap = |construct| Some(Self { range: range.clone(), construct });
        let declares = symbols.variables.iter().find(|it| it.declarator.range() == node.range());
        match declares {
            _ if node.kind() == Kind::Block && range.is_empty() => gap(Construct::Statements),
            // What a local holds without one is up to the optimiser, so it needs the real build.
            Some(variable) if variable.is_bare() && range.start == node.range().end => {
                gap(Construct::Initializer).filter(|_| {
                    !variable.is_local()
                        && variable.of_type.is_scalar()
                        && node.code.grammar != Grammar::C
                })
            }
            _ => node.ancestors().find_map(|it| {
                Some(Self { construct: construct(it, symbols)?, range: it.range() })
            }),
        }
    }

    /// A gap at its edge is outside it.
    pub fn holds(&self, other: &Self) -> bool {
        let (own, other) = (&self.range, &other.range);
        own.start <= other.start
            && other.end <= own.end
            && own.start < other.end
            && other.start < own.end
    }
}

fn construct<'c>(node: Node<'c>, symbols: &Symbols<'c>) -> Option<Construct> {
    let is_condition_of = |it: Node| {
        matches!(it.kind(), Kind::If | Kind::Loop)
            && it.condition().is_some_and(|own| own.range() == node.range())
    };
    if node.is_statement() {
        let is_plain =
            matches!(node.kind(), Kind::Block | Kind::If | Kind::Loop | Kind::Return | Kind::Jump)
                || node.is_any(&["expression_statement", "switch_statement", "try_statement"]);
        let is_whole = !node.tokens().iter().any(|it| it.range().is_empty());
        (is_plain && is_whole && !node.is("constructor_body")).then_some(Construct::Statements)
    } else if node.ancestors().skip(1).take(2).any(is_condition_of) {
        (node.kind() != Kind::Declaration).then_some(Construct::Condition)
    } else {
        is_value(node, symbols).then_some(Construct::Value)
    }
}

/// A number in a declaration or a loop's head, neither of which can stand in an `if` by itself.
fn is_value<'c>(node: Node<'c>, symbols: &Symbols<'c>) -> bool {
    let (Some(parent), grammar) = (node.parent(), node.code.grammar) else { return false };
    if parent.kind() == Kind::Assignment && parent.is_in(Kind::Loop) {
        return node.is_field("right") && symbols.type_of(parent).is_scalar();
    }
    let has_it = |value: Node| value.contains(node);
    let Some(variable) = symbols.variables.iter().rfind(|it| it.value.is_some_and(has_it)) else {
        return false;
    };
    let is_at_run_time = match grammar {
        Grammar::Java => true,
        Grammar::C => variable.is_local() && !variable.has_modifier("static"),
        _ => !variable.is_constant(),
    };
    let is_number = match variable.value == Some(node) {
        true => {
            variable.of_type.is_scalar() && !node.is_any(&["initializer_list", "argument_list"])
        }
        false => {
            parent.is_any(&["argument_list", "dimensions_expr", "array_initializer"])
                && !variable.of_type.is_scalar()
                && symbols.type_of(node).is_integer()
        }
    };
    is_at_run_time && is_number
}
