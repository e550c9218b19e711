//! Which statements, conditions and functions get probes.

use std::collections::HashSet;

use banrye_code::{Code, Grammar, Kind, Node, is_a_reader};

/// Whether it is a statement that does one thing, and holds no others.
pub fn is_simple(node: Node) -> bool {
    // A docstring or a directive has to stay where it is, and a lone name may be a macro.
    let does_something = |it: Node| !matches!(it.kind(), Kind::String | Kind::Name);
    let is_a_function = |it: Node| it.field("value").is_some_and(|it| it.kind() == Kind::Function);
    let is_labelled = node.parent().is_some_and(|it| it.is("labeled_statement"));
    (node.is_statement() || is_labelled)
        && !node.has_error()
        && match node.kind() {
            Kind::Return | Kind::Jump => true,
            Kind::Declaration => !node.children().any(is_a_function),
            _ => {
                node.expression().is_some_and(does_something)
                    || throws(node)
                    || node.is_any(&["delete_statement", "assert_statement"])
            }
        }
}

pub fn throws(statement: Node) -> bool {
    statement.is_any(&["throw_statement", "raise_statement"])
}

/// Of an `if` or a loop. A compiler reasons about a constant one, and gives the names that one
/// declares a scope that a probe would end.
pub fn condition(statement: Node) -> Option<Node> {
    let condition = statement.condition()?;
    let condition = condition.expression().unwrap_or(condition);
    let is_constant = matches!(condition.bare().kind(), Kind::Boolean | Kind::Number)
        || condition.is("empty_statement")
        || statement.tokens().iter().any(|it| it.is("constexpr"));
    let declares = |it: Node| it.kind() == Kind::Declaration || it.is("instanceof_expression");
    (!is_constant && !condition.has_error() && !condition.descendants().any(declares))
        .then_some(condition)
}

/// The names that are given to a sort, which calls them more often than anyone would read.
pub fn comparators(code: &Code) -> HashSet<&str> {
    let sorts = |it: &Node| it.callee_name().contains("sort") || it.callee_name() == "cmp_to_key";
    code.nodes().filter(sorts).flat_map(Node::arguments).map(Node::text).collect()
}

pub fn is_worth_tracing(function: Node, comparators: &HashSet<&str>) -> bool {
    let name = name_of(function);
    let reads_one_value = is_a_reader(name) || name == "next" && function.reads();
    let is_unfit =
        |it: Node| it.has_error() || it.is("reference_declarator") || it.text() == "constexpr";
    let mut head = function.children().filter(|it| Some(*it) != function.body());
    !reads_one_value
        && !comparators.contains(name)
        && !is_called_unseen(function, name)
        && !head.any(is_unfit)
}

/// A constructor, an operator or a comparison for the library: no line of the program names it.
fn is_called_unseen(function: Node, name: &str) -> bool {
    const HOOKS: [&str; 6] =
        ["compareTo", "compare", "equals", "hashCode", "toString", "constructor"];
    match function.code.grammar {
        Grammar::C => false,
        Grammar::Cpp if function.is("lambda_expression") => !function.is_field("value"),
        Grammar::Cpp => {
            name.starts_with("operator") || function.field("type").is_none() && name != "main"
        }
        Grammar::Java => !function.is("method_declaration") || HOOKS.contains(&name),
        Grammar::Python => name.starts_with("__"),
        Grammar::JavaScript => {
            name == "constructor" || name == "sort" && function.is_in(Kind::Arguments)
        }
    }
}

/// Its own, or that of the variable or the call that it is given to.
pub fn name_of(function: Node<'_>) -> &str {
    let given = function.parent().and_then(|it| match it.kind() {
        Kind::Arguments => it.parent()?.callee(),
        _ => ["name", "declarator", "left"].into_iter().find_map(|field| it.field(field)),
    });
    let is_named = function.field("name").is_some() || function.is("function_definition");
    if is_named { function.function_name() } else { given.map_or("", Node::text) }
}
