//! A copy in Python, Java or JavaScript that counts what it does, and otherwise acts alike.
//!
//! It calls four functions of [`COUNTERS`], which its builder supplies. `tick(site)` starts each body.
//! `left(site, a)` and `right(site, b)` stand around the sides of a comparison, and give them back. So
//! does `weigh(value, pass)`, where a library is about to go through a whole list.

use super::{Code, Grammar, Kind, Node, Rewrite, Symbols, Type};

pub const COUNTERS: &str = "BanryeCounters";

/// How a library goes through a value. The counters know these by their numbers.
#[derive(Clone, Copy)]
enum Pass {
    /// Item by item, whatever holds them.
    Scan,
    /// The same, unless it is a set or a map.
    Seek,
    /// A list or a string is copied or shifted in one block.
    Move,
    /// Item by item, only if it is a linked list.
    Walk,
}

/// `supply` gets the number of sites, and gives the text that brings the counters in: statements for
/// a script, and for Java a class.
pub fn with_counters(code: &Code, supply: impl FnOnce(usize) -> String) -> Rewrite<'_> {
    let symbols = Symbols::of(code);
    let mut sites = Sites { grammar: code.grammar, symbols, count: 0, wraps: Vec::new() };
    for node in code.nodes().filter(|it| !it.has_error()) {
        sites.tick(node);
        sites.weigh(node);
        sites.compare(node);
    }
    let Sites { count, mut wraps, .. } = sites;
    wraps.sort_by_key(|(node, ..)| (node.range().start, std::cmp::Reverse(node.range().end)));
    let mut rewrite = Rewrite::new(&code.text);
    match code.grammar.is_script() {
        true => drop(rewrite.insert(code.start(), supply(count))),
        false => rewrite = rewrite.with_epilogue(&supply(count)),
    }
    // Where one node ends and the next begins, the first has to be closed before.
    for (node, _, close) in wraps.iter().rev() {
        rewrite.insert(node.range().end, close);
    }
    for (node, open, _) in &wraps {
        rewrite.insert(node.range().start, open);
    }
    rewrite
}

struct Sites<'c> {
    grammar: Grammar,
    symbols: Symbols<'c>,
    count: usize,
    /// Of two around one node, the earlier is the outer.
    wraps: Vec<(Node<'c>, String, String)>,
}

impl<'c> Sites<'c> {
    fn next(&mut self) -> usize {
        self.count += 1;
        self.count - 1
    }

    fn tick(&mut self, node: Node<'c>) {
        let Some(parent) = node.parent() else { return };
        let has_a_body = matches!(parent.kind(), Kind::If | Kind::Loop | Kind::Function)
            || parent.is_a_comprehension();
        let is_a_body = has_a_body && parent.body() == Some(node)
            || parent.is("else_clause")
            || self.grammar == Grammar::Java && parent.kind() == Kind::If && node.is_statement();
        if !is_a_body || node.kind() == Kind::If && parent.body() != Some(node) {
            return;
        }
        let tick = format!("{COUNTERS}.tick({})", self.next());
        let first = node.children().next().filter(|_| node.kind() == Kind::Block);
        let wrap = match (self.grammar, first) {
            // A constructor may have to start with a call of another.
            _ if node.is("constructor_body") => return,
            (Grammar::Python, Some(first)) => {
                let gap = first.indentation().map_or("; ".into(), |it| format!("\n{it}"));
                (first, tick + &gap, "")
            }
            (Grammar::Python, None) => {
                let value = node.field("value").filter(|_| node.is("pair"));
                (value.unwrap_or(node), format!("({tick} or ("), "))")
            }
            (_, Some(first)) => (first, format!("{tick}; "), ""),
            _ if node.is_statement() => (node, format!("{{{tick}; "), "}"),
            (Grammar::JavaScript, _) if node.kind() != Kind::Block => {
                (node, format!("({tick}, "), ")")
            }
            _ => return,
        };
        self.wraps.push((wrap.0, wrap.1, wrap.2.into()));
    }

    fn compare(&mut self, node: Node<'c>) {
        const OPERATORS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
        let is_a_value = |it: &Node| {
            !it.is_any(&["list_splat", "keyword_argument", "spread_element", "lambda_expression"])
                && !it.is_any(&["method_reference", "generator_expression", "dictionary_splat"])
        };
        let pairs: Vec<[Node; 2]> = match (node.kind(), &node.arguments()[..]) {
            (Kind::Binary, _) => {
                let tokens = node.tokens();
                let compared = tokens.windows(3).filter(|it| OPERATORS.contains(&it[1].text()));
                compared.map(|it| [it[0], it[2]]).collect()
            }
            (Kind::Call, &[one, other]) if ["min", "max"].contains(&node.callee_name()) => {
                Vec::from_iter([one, other].iter().all(is_a_value).then_some([one, other]))
            }
            _ => return,
        };
        // From the last, so that the middle of `a < b < c` is a right side before it is a left one.
        for pair in pairs.into_iter().rev() {
            let site = self.next();
            for (side, name) in pair.into_iter().zip(["left", "right"]) {
                self.wraps.push((side, format!("{COUNTERS}.{name}({site}, ("), "))".into()));
            }
        }
    }

    fn weigh(&mut self, node: Node<'c>) {
        let weighed = match self.grammar {
            Grammar::Python => in_python(node),
            Grammar::Java => in_java(node),
            _ => in_javascript(node),
        };
        let weighed = weighed.filter(|(it, _)| {
            !it.is_any(&["list_splat", "keyword_argument", "generator_expression", "super"])
        });
        if let Some((value, pass)) = weighed {
            self.wraps.push((value, format!("{COUNTERS}.weigh(("), format!("), {})", pass as u8)));
        } else if let Some([target, operator, value]) = node.operands()
            && self.grammar == Grammar::Java
            && target.kind() == Kind::Name
            && (operator.text() == "+=" || is_joined_to(target, value))
            && self.symbols.type_of(target) == Type::String
        {
            let copied = format!("{COUNTERS}.copied({}) + (", target.text());
            self.wraps.push((value, copied, ")".into()));
        }
    }
}

/// Whether the assignment is `s = s + t` or `s = t + s`.
fn is_joined_to(target: Node, value: Node) -> bool {
    value.operator() == "+"
        && value.children().any(|it| it.text() == target.text())
        && value.parent().is_some_and(|it| it.operator() == "=")
}

fn is_one_of(name: &str, names: &str) -> bool {
    names.split(' ').any(|it| it == name)
}

/// Taking from the end of a list moves nothing.
fn names_the_last(index: Node) -> bool {
    index.text().replace(' ', "").ends_with("-1")
}

fn in_python(node: Node) -> Option<(Node, Pass)> {
    const OF_AN_ARGUMENT: &str =
        "sum min max sorted list set tuple Counter deque deepcopy join extend heapify";
    const OF_A_RECEIVER: &str = "index count remove sort";
    let (name, arguments) = (node.callee_name(), node.arguments());
    match node.kind() {
        Kind::Binary if node.tokens().iter().any(|it| it.is_any(&["in", "not in"])) => {
            Some((node.children().last()?, Pass::Seek))
        }
        Kind::Assignment => {
            let [target, _, value] = node.operands()?;
            is_joined_to(target, value).then_some((value, Pass::Move))
        }
        Kind::Index => {
            let [list, index] = node.indexing()?;
            let is_deleted = node.parent()?.is("delete_statement") && !names_the_last(index);
            match index.is("slice") {
                true if !node.is_written() && !is_deleted => Some((node, Pass::Move)),
                is_slice => (is_slice || is_deleted).then_some((list, Pass::Move)),
            }
        }
        Kind::Call if is_one_of(name, OF_AN_ARGUMENT) => Some((*arguments.first()?, Pass::Scan)),
        Kind::Call if is_one_of(name, OF_A_RECEIVER) => Some((node.receiver()?, Pass::Seek)),
        Kind::Call if is_one_of(name, "reverse copy replace find") => {
            Some((node.receiver()?, Pass::Move))
        }
        Kind::Call if is_one_of(name, "pop insert") && !names_the_last(*arguments.first()?) => {
            Some((node.receiver()?, Pass::Move))
        }
        _ => None,
    }
}

fn in_java(node: Node) -> Option<(Node, Pass)> {
    let (name, arguments, receiver) = (node.callee_name(), node.arguments(), node.receiver()?);
    let is_a_class = receiver.text().rsplit('.').next()?.starts_with(char::is_uppercase);
    match (name, &arguments[..]) {
        (_, [first, ..]) if is_one_of(receiver.text(), "Arrays Collections") => {
            let passes = is_one_of(name, "sort fill max min frequency stream reverse");
            passes.then_some((*first, Pass::Scan))
        }
        _ if is_a_class => None,
        ("contains" | "indexOf" | "lastIndexOf", _) | ("stream" | "sort", _) => {
            Some((receiver, Pass::Seek))
        }
        ("remove" | "deleteCharAt", [index]) | ("add" | "insert" | "delete", [index, _]) => {
            (!names_the_last(*index)).then_some((receiver, Pass::Move))
        }
        ("clone" | "toCharArray" | "replace" | "replaceAll", _) => Some((receiver, Pass::Move)),
        ("substring", _) if !node.parent()?.is("expression_statement") => Some((node, Pass::Move)),
        ("get", [_]) => Some((receiver, Pass::Walk)),
        _ => None,
    }
}

fn in_javascript(node: Node) -> Option<(Node, Pass)> {
    let name = node.callee_name();
    match node.kind() {
        _ if node.is("spread_element") => Some((node.children().next()?, Pass::Scan)),
        _ if is_one_of(name, "includes indexOf lastIndexOf join reverse sort") => {
            Some((node.receiver()?, Pass::Seek))
        }
        _ if is_one_of(name, "shift unshift splice concat replace") => {
            Some((node.receiver()?, Pass::Move))
        }
        _ if name == "slice" => Some((node, Pass::Move)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(text: &str, grammar: Grammar) -> String {
        let code = Code::parse(text, grammar).unwrap();
        let text = with_counters(&code, |_| String::new()).text();
        text.trim_end_matches('\n').replace(&format!("{COUNTERS}."), "")
    }

    #[test]
    fn python_gets_ticks_in_its_layout_and_each_link_of_a_chain_is_compared() {
        let text = "while a < b < c:\n  if x in q: q.pop(0)\n  else:\n    q.pop()\n";
        let expected = "while left(1, (a)) < left(0, (right(1, (b)))) < right(0, (c)):\n  \
            tick(2)\n  if x in weigh((q), 1): tick(3); weigh((q), 2).pop(0)\n  \
            else:\n    tick(4)\n    q.pop()";
        assert_eq!(counted(text, Grammar::Python), expected);
        assert_eq!(
            counted("a[1:] = [sum(b[:i]) for i in r]", Grammar::Python),
            "weigh((a), 2)[1:] = [(tick(0) or (sum(weigh((weigh((b[:i]), 2)), 0)))) for i in r]"
        );
    }

    #[test]
    fn a_body_without_braces_gets_them_and_a_constructor_keeps_its_start() {
        let text = "class A { A() { super(); } void f(String s) { if (p) s += 1;else g(); } }";
        let expected = "class A { A() { super(); } void f(String s) { tick(1); \
            if (p) {tick(2); s += copied(s) + (1);}else {tick(3); g();} } }";
        assert_eq!(counted(text, Grammar::Java), expected);
        assert_eq!(
            counted("for (x of a) a.map(y => y === x)", Grammar::JavaScript),
            "for (x of a) {tick(0); a.map(y => (tick(1), left(2, (y)) === right(2, (x))))}"
        );
    }
}
