//! A regular expression that takes too few or too many.

use banrye_code::{Kind, Node};
use regex_lite::Regex;

use super::Proposer;

const LONGEST: usize = 60;
const USERS: [&str; 11] = [
    "sub",
    "findall",
    "match",
    "fullmatch",
    "search",
    "compile",
    "split",
    "replaceAll",
    "matches",
    "regex",
    "finditer",
];

pub fn quantifier<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let call =
        node.parent().and_then(Node::parent).filter(|it| it.arguments().first() == Some(&node));
    // A script's own `split` takes plain text.
    let takes_a_pattern = |it: Node| {
        USERS.contains(&it.callee_name())
            && (!proposer.grammar.is_script() || it.receiver().is_some_and(|it| it.text() == "re"))
    };
    let is_pattern =
        node.is("regex") || node.kind() == Kind::String && call.is_some_and(takes_a_pattern);
    let text = node.text();
    let delimiters = text.find(['"', '\'', '/']).zip(text.rfind(['"', '\'', '/']));
    let Some((open, close)) =
        delimiters.filter(|it| is_pattern && it.0 < it.1 && text.len() <= LONGEST)
    else {
        return;
    };
    if node.is("regex") && !text[close..].contains('g') {
        proposer.replace(60.0, node, format!("{text}g"));
    }
    let atom =
        Regex::new(r"(\[[^\]]*\]|\\+.|[^(|^$])([+*?]|\{[\d,]+\})?").expect("the pattern is fixed");
    for found in atom.captures_iter(&text[open + 1..close]) {
        let (Some(whole), Some(atom)) = (found.get(0), found.get(1)) else { continue };
        let (before, after) = (&text[..open + 1 + atom.end()], &text[open + 1 + whole.end()..]);
        for (quantifier, weight) in
            [("+", 50.0), ("*", 30.0), ("", 30.0), ("?", 20.0), ("{2,}", 20.0)]
        {
            proposer.replace(weight, node, format!("{before}{quantifier}{after}"));
        }
    }
}
