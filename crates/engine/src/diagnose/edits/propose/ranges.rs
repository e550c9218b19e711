//! A loop, or an output, that counts from 0 where it should from 1, or the other way round.

use banrye_code::{Grammar, Kind, Node, Splice};

use super::Proposer;
use super::expression::{extended, is_number, streamed};

const WEIGHT: f32 = 48.0;

pub fn shifted<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    if proposer.grammar == Grammar::Python && node.callee_name() == "range" {
        return shifted_range(proposer, node);
    }
    let head = ["initializer", "init"].into_iter().find_map(|it| node.field(it));
    let start = head.and_then(|it| it.descendants().filter(|it| it.kind() == Kind::Number).last());
    let test = node.condition().and_then(|it| it.expression().unwrap_or(it).operands());
    let (Some(start), Some([_, operator, _])) = (start, test) else { return };
    let (first, comparison) = match (start.text(), operator.text()) {
        ("0", "<") => ("1", "<="),
        ("1", "<=") => ("0", "<"),
        _ => return,
    };
    proposer.add(WEIGHT, [Splice::replace(start, first), Splice::replace(operator, comparison)]);
}

fn shifted_range<'c>(proposer: &mut Proposer<'_, 'c>, call: Node<'c>) {
    match call.arguments()[..] {
        [end] => {
            proposer.replace(WEIGHT, end, format!("1, {}", extended(end, "+", "1")));
            proposer.add(WEIGHT, [Splice::prefix(end, "1, ")]);
        }
        [start, end] if let (Some([count, _, _]), "1") = (end.operands(), start.text()) => {
            proposer.replace(WEIGHT, call, format!("range({})", count.text()));
        }
        _ => {}
    }
}

/// Several positions that are printed together, as the array has them.
pub fn printed_from_zero<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let Some(print) = node.expression().filter(|_| node.prints()) else { return };
    let mut values: Vec<_> = print.arguments().into_iter().chain(streamed(print)).collect();
    values.retain(|it| is_number(proposer.symbols, *it));
    if values.len() > 1 {
        for sign in ["+", "-"] {
            proposer
                .add(36.0, values.iter().map(|it| Splice::replace(*it, extended(*it, sign, "1"))));
        }
    }
}
