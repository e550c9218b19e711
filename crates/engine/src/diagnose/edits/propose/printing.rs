//! Output that is right, but for its line breaks or its order.

use banrye_code::{Grammar, Kind, Node, Splice};

use super::Proposer;
use super::expression::{extended, streamed};

pub fn missing_newline<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let last = node.arguments().pop().or(node.field("right"));
    let Some(last) = last.filter(|it| !it.text().contains("\\n") && !it.text().ends_with("endl"))
    else {
        return;
    };
    let is_whole = node.parent().is_some_and(|it| it.expression() == Some(node));
    match (proposer.grammar, node.callee_name()) {
        _ if !is_whole => {}
        (Grammar::Cpp, _) if node.stream() == Some("cout") => {
            proposer.replace(24.0, node, extended(node, "<<", "'\\n'"));
        }
        (Grammar::Python, "print") if last.text().starts_with("end") => {
            let earlier = node.arguments().into_iter().rev().nth(1);
            let start = earlier.map_or(last.range().start, |it| it.range().end);
            proposer
                .add(40.0, [Splice { node, range: start..last.range().end, text: String::new() }]);
        }
        (Grammar::Java, "append") => proposer.add(40.0, [Splice::suffix(node, ".append('\\n')")]),
        (Grammar::Java, "print") => {
            proposer.add(50.0, node.callee().map(|it| Splice::replace(it, "println")));
        }
        (_, "write") => proposer.replace(50.0, last, extended(last, "+", "\"\\n\"")),
        _ => {}
    }
}

/// A word that the answer has on a line of its own, and the source nowhere.
pub fn missing_line<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_unknown = |it: &&String| it.len() > 1 && it.chars().all(char::is_alphabetic);
    let word = proposer.clues.misprints.iter().map(|it| &it.1).find(is_unknown);
    let Some(word) = word.filter(|it| !node.code.text.contains(*it)) else { return };
    if node.is_statement() && node.kind() != Kind::Block && node.descendants().any(Node::prints) {
        let line =
            print_of(&format!("\"{word}\""), proposer.grammar) + proposer.grammar.terminator();
        proposer.add(30.0, Splice::before(node, &line));
    }
}

/// What prints a word in quotes or an integer, on a line of its own.
pub fn print_of(value: &str, grammar: Grammar) -> String {
    match grammar {
        Grammar::Python => format!("print({value})"),
        Grammar::JavaScript => format!("console.log({value})"),
        Grammar::Java => format!("System.out.println({value})"),
        Grammar::Cpp => format!("cout << {value} << '\\n'"),
        Grammar::C if value.starts_with('"') => format!("puts({value})"),
        Grammar::C => format!("printf(\"%d\\n\", {value})"),
    }
}

/// Two statements that print, two values of one, or the words of two branches.
pub fn swapped<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let mut swap = |weight, one: Node<'c>, other: Node<'c>| {
        proposer
            .add(weight, [Splice::replace(one, other.text()), Splice::replace(other, one.text())]);
    };
    if let Some(next) = node.next_sibling().filter(|it| node.prints() && it.prints()) {
        swap(45.0, node, next);
    }
    if node.prints() && node.code.grammar == Grammar::Cpp {
        let mut values = Vec::from_iter(node.expression().into_iter().flat_map(streamed));
        values.retain(|it| {
            !matches!(it.kind(), Kind::String | Kind::Character) && !it.text().ends_with("endl")
        });
        values.windows(2).for_each(|pair| swap(40.0, pair[1], pair[0]));
    }
    if let Some((body, other)) =
        node.body().zip(node.field("alternative")).filter(|_| node.kind() == Kind::If)
    {
        let word = |branch: Node<'c>| {
            let is_word =
                |it: &Node| it.kind() == Kind::String && it.text().contains(char::is_alphabetic);
            <[Node; 1]>::try_from(Vec::from_iter(branch.descendants().filter(is_word))).ok()
        };
        if let (Some([one]), Some([other])) = (word(body), word(other)) {
            swap(62.0, one, other);
        }
    }
}
