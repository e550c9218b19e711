//! The usual cures of a slow line: another container, or a string that is put together once.

use crate::{Code, Grammar, Kind, Node, Rewrite, Splice, Symbols, Variable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cure {
    /// For looking through a list.
    Set,
    /// For taking from the front of one.
    Queue,
    /// For adding to a string again and again.
    Joining,
}

/// How a variable becomes one of another type.
struct Recipe {
    /// Around each value that it is given.
    wrapper: [&'static str; 2],
    /// In its declaration, and after its dot.
    renamed: &'static [[&'static str; 2]],
    prelude: &'static str,
}

const QUEUE: &str = "class BanryeQueue { constructor(items) { this.items = [...items]; this.head = 0; } \
    push(...items) { this.items.push(...items); } \
    shift() { return this.length ? this.items[this.head++] : undefined; } \
    get length() { return this.items.length - this.head; } get 0() { return this.items[this.head]; } }";

fn recipe(cure: Cure, grammar: Grammar) -> Option<Recipe> {
    let (wrapper, renamed, prelude): (_, &[_], _) = match (cure, grammar) {
        (Cure::Set, Grammar::Python) => (["set(", ")"], &[["append", "add"]], ""),
        (Cure::Set, Grammar::JavaScript) => {
            (["new Set(", ")"], &[["push", "add"], ["includes", "has"], ["length", "size"]], "")
        }
        (Cure::Set, Grammar::Java) => {
            let renamed = &[
                ["List", "java.util.Set"],
                ["ArrayList", "java.util.LinkedHashSet"],
                ["LinkedList", "java.util.LinkedHashSet"],
            ];
            (["", ""], renamed, "")
        }
        (Cure::Queue, Grammar::Python) => (["deque(", ")"], &[], "from collections import deque"),
        (Cure::Queue, Grammar::JavaScript) => (["new BanryeQueue(", ")"], &[], QUEUE),
        (Cure::Queue, Grammar::Java) => (["", ""], &[["ArrayList", "java.util.LinkedList"]], ""),
        (Cure::Queue, Grammar::Cpp) => (["", ""], &[["vector", "deque"]], "#include <deque>"),
        (Cure::Joining, Grammar::Python) => (["[", "]"], &[], ""),
        (Cure::Joining, Grammar::Java) => {
            (["new StringBuilder(", ")"], &[["String", "StringBuilder"]], "")
        }
        (Cure::Joining, Grammar::Cpp) => (["", ""], &[], ""),
        _ => return None,
    };
    Some(Recipe { wrapper, renamed, prelude })
}

/// Copies in which what that line does has its usual cure. Any of them may be wrong.
pub fn cured(code: &Code, line: u32) -> Vec<(Cure, Rewrite<'_>)> {
    let (symbols, mut copies) = (Symbols::of(code), Vec::new());
    for (cure, name) in code.nodes().filter(|it| it.line() == line).filter_map(symptom) {
        let (Some(variable), Some(recipe)) = (symbols.variable(name), recipe(cure, code.grammar))
        else {
            continue;
        };
        let copy = code.rewrite(&retyped(&symbols, variable, cure, &recipe));
        copies.push((
            cure,
            if recipe.prelude.is_empty() { copy } else { copy.with_prelude(recipe.prelude) },
        ));
        // A list that is needed as one, and has stopped changing, gets a set beside it.
        let outermost = name
            .ancestors()
            .filter(|it| it.is_statement() && it.kind() != Kind::Function)
            .take_while(|it| !it.contains(variable.name))
            .last();
        if let Some(place) =
            outermost.filter(|_| (cure, code.grammar) == (Cure::Set, Grammar::Python))
        {
            let set = Splice::before(place, &format!("banrye_set = set({})", name.text()));
            copies.push((
                cure,
                code.rewrite(&Vec::from_iter(
                    set.into_iter().chain([Splice::replace(name, "banrye_set")]),
                )),
            ));
        }
    }
    copies
}

/// With the variable that has it.
fn symptom(node: Node<'_>) -> Option<(Cure, Node<'_>)> {
    let first = node.arguments().first().map_or("", |it| it.text());
    Some(match node.callee_name() {
        "includes" | "contains" => (Cure::Set, node.receiver()?),
        "shift" => (Cure::Queue, node.receiver()?),
        "pop" | "remove" if first == "0" => (Cure::Queue, node.receiver()?),
        "erase" if first.ends_with(".begin()") => (Cure::Queue, node.receiver()?),
        _ if node.kind() == Kind::Binary && node.operator().ends_with("in") => {
            (Cure::Set, node.children().last()?)
        }
        _ => (Cure::Joining, addition(node)?.0),
    })
}

/// The `s` of `s += x` or `s = s + x`, and the text of what is added.
fn addition(node: Node<'_>) -> Option<(Node<'_>, &str)> {
    let [target, operator, value] = node.operands().filter(|_| node.kind() == Kind::Assignment)?;
    let after_itself = || value.text().strip_prefix(target.text())?.trim_start().strip_prefix('+');
    let added = if operator.is("+=") {
        Some(value.text())
    } else {
        after_itself().filter(|_| operator.is("="))
    };
    Some((target, added?.trim_start()))
}

fn retyped<'c>(
    symbols: &Symbols<'c>,
    variable: &Variable<'c>,
    cure: Cure,
    recipe: &Recipe,
) -> Vec<Splice<'c>> {
    let (grammar, name, [open, close]) =
        (symbols.code.grammar, variable.name.text(), recipe.wrapper);
    let renamed = |word: Node<'c>| {
        let [_, new] = recipe.renamed.iter().find(|[old, _]| *old == word.text())?;
        word.children().next().is_none().then(|| Splice::replace(word, *new))
    };
    let head = variable
        .declaration
        .field("type")
        .into_iter()
        .chain(variable.value.and_then(|it| it.field("type")));
    let mut splices = Vec::from_iter(head.flat_map(Node::descendants).filter_map(renamed));
    let first_step = variable.name.function().and_then(|it| it.body()?.children().next());
    match variable.value {
        Some(value) => splices.extend(Splice::wrap(value, open, close)),
        // A parameter.
        None if grammar.is_script() => {
            let new = format!("{name} = {open}{name}{close}{}", grammar.terminator());
            splices.extend(first_step.and_then(|it| Splice::before(it, &new)));
        }
        None => {}
    }
    let mut replaced: Option<Node> = None;
    for mention in symbols.uses(variable, symbols.code.root()) {
        let (Some(parent), false) =
            (mention.parent(), replaced.is_some_and(|it| it.contains(mention)))
        else {
            continue;
        };
        let call = mention
            .ancestors()
            .take(3)
            .find(|it| it.receiver() == Some(mention) && it.kind() == Kind::Call);
        match (cure, addition(parent).filter(|it| it.0 == mention), call) {
            (Cure::Joining, Some((_, added)), _) => {
                replaced = Some(parent);
                splices.push(Splice::replace(
                    parent,
                    match grammar {
                        Grammar::Cpp => format!("{name} += {added}"),
                        _ => format!("{name}.append({added})"),
                    },
                ));
            }
            _ if parent.operator() == "=" && mention.is_written() => {
                splices.extend(
                    parent.field("right").into_iter().flat_map(|it| Splice::wrap(it, open, close)),
                );
            }
            (Cure::Joining, ..) if grammar == Grammar::Python => {
                splices.extend(Splice::wrap(mention, "''.join(", ")"));
            }
            (Cure::Joining, ..) if grammar == Grammar::Java => {
                splices.push(Splice::suffix(mention, ".toString()"));
            }
            (Cure::Queue, _, Some(call))
                if grammar == Grammar::Python && call.text().ends_with("pop(0)") =>
            {
                splices.push(Splice::replace(call, format!("{name}.popleft()")));
            }
            _ => splices.extend(
                parent
                    .children()
                    .last()
                    .filter(|_| parent.kind() == Kind::Member)
                    .and_then(renamed),
            ),
        }
    }
    splices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_line_gets_its_usual_cure_and_any_other_none() {
        use Grammar::{Cpp, Java, JavaScript, Python};
        let java = |body: &str| format!("class A {{ void f() {{\n{body} }} }}");
        for (grammar, slow, cure, part) in [
            (
                Python,
                "a = []\nif x not in a: a.append(x)".into(),
                Cure::Set,
                "a = set([])\nif x not in a: a.add(x)",
            ),
            (
                Python,
                "def f(a):\n    a.pop(0)".into(),
                Cure::Queue,
                "    a = deque(a)\n    a.popleft()",
            ),
            (
                Python,
                "s = ''\ns = s + x\nprint(s)".into(),
                Cure::Joining,
                "s = ['']\ns.append(x)\nprint(''.join(s))",
            ),
            (
                JavaScript,
                "let a = [];\na.includes(a.length);".into(),
                Cure::Set,
                "let a = new Set([]);\na.has(a.size);",
            ),
            (JavaScript, "let a = [];\na.shift();".into(), Cure::Queue, "a = new BanryeQueue([]);"),
            (
                Java,
                java("String s = \"\"; s += 1; g(s);"),
                Cure::Joining,
                "StringBuilder s = new StringBuilder(\"\"); s.append(1); g(s.toString());",
            ),
            (
                Java,
                java("List<A> a = new ArrayList<>(); a.remove(0);"),
                Cure::Queue,
                "new java.util.LinkedList<>()",
            ),
            (
                Java,
                java("List<A> a = new ArrayList<>(); a.contains(x);"),
                Cure::Set,
                "java.util.Set<A> a = new java.util.LinkedHashSet<>()",
            ),
            (
                Cpp,
                "vector<int> a;\nvoid f() { a.erase(a.begin()); }".into(),
                Cure::Queue,
                "deque<int> a;",
            ),
            (Cpp, "string s;\nvoid f() { s = s + x; }".into(), Cure::Joining, "s += x;"),
        ] {
            let code = Code::parse(&slow, grammar).unwrap();
            let (found, copy) = cured(&code, 2).remove(0);
            assert!(found == cure && copy.text().contains(part), "{}", copy.text());
            assert!(cured(&code, 1).is_empty(), "{slow}");
        }
    }
}
