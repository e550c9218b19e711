//! The parts of a program that a reader would skip: reading the input, and filling an array.

use banrye_code::{Grammar, Kind, Node, Symbols};

const ADDERS: &str = "append push push_back emplace emplace_back insert add offer put";
/// They only change a value's type or make an empty container.
const MAKERS: &str = "make_pair make_tuple get charAt toCharArray parseInt parseLong int Number \
    map list split trim strip rstrip fill Array";

/// In JavaScript all the input is read at once, and what is taken from that text counts too.
pub fn reads(node: Node, symbols: &Symbols) -> bool {
    let holds_the_input = |name: Node| {
        let value = symbols.variable(name).and_then(|it| it.value);
        name.text() == "input" || value.is_some_and(Node::reads)
    };
    node.reads()
        || node.descendants().any(|it| match symbols.code.grammar {
            Grammar::JavaScript => it.callee_name() == "split" || holds_the_input(it),
            Grammar::Java => it.callee_name() == "next",
            _ => false,
        })
}

/// Whether each round of a loop only reads values and stores them, with no decision and no sum.
pub fn is_routine(node: Node, symbols: &Symbols) -> bool {
    let does_read = reads(node, symbols);
    let is_plain = |statement: Node| match statement.kind() {
        Kind::Block | Kind::Loop => true,
        Kind::Declaration => does_read && calls_only_helpers(statement),
        _ => statement.expression().is_some_and(|it| match it.kind() {
            _ if statement.prints() || !calls_only_helpers(it) => false,
            Kind::Assignment => is_a_store(it, does_read),
            Kind::Increment => does_read && it.children().all(|it| it.kind() == Kind::Name),
            _ => does_read || it.kind() == Kind::Call && it.receiver().is_some(),
        }),
    };
    let body = node.body().into_iter().flat_map(Node::descendants);
    let is_counted = node.is_any(&["for_statement", "for_in_statement"]);
    (does_read || is_counted) && body.filter(|it| it.is_statement()).all(is_plain)
}

fn calls_only_helpers(node: Node) -> bool {
    let is_helper = |call: Node| {
        let mut names = ADDERS.split(' ').chain(MAKERS.split(' '));
        banrye_code::is_a_reader(call.callee_name())
            || names.any(|it| it == call.callee_name() || call.callee_name() == "next")
    };
    node.descendants().filter(|it| it.kind() == Kind::Call).all(is_helper)
}

/// A plain `=` whose value owes nothing to its target. Without reading, it must fill a cell with
/// what no other cell holds.
fn is_a_store(assignment: Node, does_read: bool) -> bool {
    let Some([target, operator, value]) = assignment.operands() else { return false };
    let mentions = |wanted: &dyn Fn(Node) -> bool| value.descendants().any(wanted);
    operator.text() == "="
        && !mentions(&|it| it.text() == target.base().text())
        && (does_read
            || target.descendants().any(|it| it.kind() == Kind::Index)
                && !mentions(&|it| it.kind() == Kind::Index))
}
