//! What the references have that the solution could borrow.

use banrye_code::{Code, Grammar, Kind, Node, Symbols};

use super::expression::{Role, is_a_test, role, streamed};
use super::fragment::{Fragment, Translator};

/// Of each kind.
const MOST: usize = 40;

#[derive(Clone, Default)]
pub struct Loans {
    /// Numbers and words.
    pub constants: Vec<Fragment>,
    pub conditions: Vec<Fragment>,
    /// What is assigned, returned or printed.
    pub values: Vec<Fragment>,
    /// A condition and the answer that is given at once if it holds, with a newline between them.
    pub special_cases: Vec<Fragment>,
    /// The same for the counterexample, where a value of it is as small as can be.
    pub least_cases: Vec<Fragment>,
    /// What a sort is told besides what to sort. Only from the solution's own language, as are the calls.
    pub orders: Vec<Fragment>,
    /// Of the library: the name, whether it is a method, and how many arguments it got.
    pub calls: Vec<(String, bool, usize)>,
    pub has_a_sort: bool,
}

fn keep<T: PartialEq>(list: &mut Vec<T>, item: Option<T>) {
    list.extend(item.filter(|it| list.len() < MOST && !list.contains(it)));
}

/// What a sort is told besides what to sort. None for any other node.
pub fn order_of(call: Node<'_>) -> Option<Vec<Node<'_>>> {
    let subjects = match (call.code.grammar, call.callee_name()) {
        (Grammar::Cpp, "sort" | "stable_sort") => 2,
        (Grammar::Java, "sort") if call.receiver().is_some_and(|it| it.text().ends_with('s')) => 1,
        (Grammar::Python, "sorted") => 1,
        (_, "sort") => 0,
        _ => return None,
    };
    call.arguments().get(subjects..).map(Vec::from)
}

impl Loans {
    pub fn of(references: &[Code], target: Grammar) -> Self {
        let mut loans = Self::default();
        for code in references {
            let symbols = Symbols::of(code);
            let mut translator = Translator::new(&symbols, target);
            code.nodes().for_each(|node| loans.take(node, &symbols, &mut translator, target));
        }
        loans
    }

    /// Only generated inputs can show that such a case does more than fit the one input.
    pub fn add_least_cases(&mut self, values: &[&str], answer: &str, target: Grammar) {
        let case =
            |(at, value): (usize, &&str)| Fragment::of_a_least_value(at, value, answer, target);
        self.least_cases.extend(values.iter().enumerate().filter_map(case));
    }

    fn take<'c>(
        &mut self,
        node: Node<'c>,
        symbols: &Symbols<'c>,
        translator: &mut Translator<'_, 'c>,
        target: Grammar,
    ) {
        let (is_kin, is_for_a_script) = (node.code.grammar == target, target.is_script());
        match node.kind() {
            Kind::Number | Kind::String | Kind::Character if role(node).is_some() => {
                keep(&mut self.constants, translator.fragment(&[node], ""));
            }
            _ if is_a_test(node) => {
                keep(&mut self.conditions, translator.fragment(&[node], ""));
            }
            Kind::Binary | Kind::Call | Kind::Conditional
                if (is_for_a_script
                    || node.code.grammar.is_script()
                    || symbols.type_of(node).is_number())
                    && matches!(
                        role(node),
                        Some(Role::Assigned | Role::Result | Role::Bound | Role::Index)
                    ) =>
            {
                keep(&mut self.values, translator.fragment(&[node], ""));
            }
            Kind::If => {
                keep(
                    &mut self.special_cases,
                    special_case(node).and_then(|it| translator.fragment(&it, "\n")),
                );
            }
            _ => {}
        }
        if let Some(order) = order_of(node) {
            self.has_a_sort = true;
            keep(
                &mut self.orders,
                translator.fragment(&order, ", ").filter(|it| is_kin && it.holes.is_empty()),
            );
        }
        let name = node.callee_name();
        if is_kin && !name.is_empty() && !symbols.defines(name) && !node.reads() {
            keep(
                &mut self.calls,
                Some((name.to_owned(), node.receiver().is_some(), node.arguments().len())),
            );
        }
    }
}

/// The condition and the value, of an `if` that does nothing but give the answer.
fn special_case(branch: Node<'_>) -> Option<[Node<'_>; 2]> {
    let body = branch.body()?;
    let first = if body.kind() == Kind::Block { body.children().next()? } else { body };
    let value = match first.expression().filter(|_| first.prints()) {
        Some(print) => streamed(print).last().or(print.arguments().pop())?,
        None => first.children().next().filter(|_| first.kind() == Kind::Return)?,
    };
    Some([branch.condition()?, value])
}
