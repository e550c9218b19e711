//! The outline of Python and JavaScript, from their syntax trees. Types come from annotations and
//! from the comments of LeetCode's templates.

use regex_lite::Regex;

use super::{Class, Declared, Defined, Function, Outline, Parameter, SOLUTION, ValueType};
use crate::{Code, Grammar, Kind, Node, is_a_reader};

pub(super) fn outline(source: &str, grammar: Grammar) -> Outline {
    let code = Code::parse_generated(source.into(), grammar);
    let mut outline = Outline { is_well_formed: !code.root().has_error(), ..Outline::default() };
    for statement in code.root().children() {
        let top = statement.field("definition").or(statement.field("declaration"));
        let top = top.unwrap_or(statement);
        if top.is_any(&["class_definition", "class_declaration"]) {
            outline.classes.extend(class(top));
        }
        for (name, function) in definitions(top) {
            match name.text().split_once(".prototype.") {
                Some((class, _)) => outline.add_method(class, defined(name, function, statement)),
                None => keep_last(&mut outline.functions, defined(name, function, statement)),
            }
        }
    }
    let names = code.nodes().filter(|it| it.is_any(&["identifier", "property_identifier"]));
    outline.mentions = names.map(|it| (it.range().start, it.text().to_owned())).collect();
    let reads = |it: Node| match it.callee_name() {
        "open" => it.arguments().first().is_some_and(|it| it.text() == "0"),
        "createInterface" => true,
        name => is_a_reader(name) || it.kind() == Kind::Member && it.text().ends_with(".stdin"),
    };
    outline.reads_input = code.nodes().any(reads);
    let is_own = |name: &str| {
        outline.functions.iter().any(|it| it.function.name == name)
            || outline.classes.iter().any(|it| it.name == name)
    };
    let acts = |it: Node| match it.kind() {
        Kind::Call => reads(it) || is_own(it.callee_name()) || it.callee_name() == "on",
        _ => it.prints(),
    };
    outline.is_a_program = outside_functions(code.root()).any(acts);
    outline
}

impl Outline {
    /// The function of that name turns out to be a constructor.
    fn add_method(&mut self, class: &str, method: Defined) {
        if let Some(at) = self.functions.iter().position(|it| it.function.name == class) {
            let constructor = self.functions.remove(at);
            let extent = constructor.extent.clone();
            self.classes.push(Class { name: class.into(), extent, methods: vec![constructor] });
        }
        if let Some(class) = self.classes.iter_mut().find(|it| it.name == class) {
            class.extent.end = method.extent.end;
            keep_last(&mut class.methods, method);
        }
    }
}

/// A later definition of a name replaces the earlier.
fn keep_last(all: &mut Vec<Defined>, later: Defined) {
    all.retain(|it| it.function.name != later.function.name);
    all.push(later);
}

/// It, and all within it that is not within another function.
fn outside_functions(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut waiting = vec![node];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        waiting.extend(node.children().filter(|it| it.kind() != Kind::Function));
        Some(node)
    })
}

/// The functions that a statement defines, each after its name.
fn definitions(statement: Node<'_>) -> Vec<(Node<'_>, Node<'_>)> {
    if statement.kind() == Kind::Function {
        return Vec::from_iter(statement.field("name").map(|name| (name, statement)));
    }
    let is_binding = statement.kind() == Kind::Declaration || statement.expression().is_some();
    let bindings = statement.children().filter(|_| is_binding).filter_map(|it| {
        let (name, value) = (it.field("name").or(it.field("left"))?, it.field("value"));
        Some((name, value.or(it.field("right"))?.bare()))
    });
    bindings.filter(|(_, value)| value.kind() == Kind::Function).collect()
}

fn class(node: Node) -> Option<Class> {
    let (name, mut methods) = (node.field("name")?.text().to_owned(), Vec::new());
    for member in node.field("body")?.children() {
        for (own_name, function) in definitions(member.field("definition").unwrap_or(member)) {
            let mut method = defined(own_name, function, member);
            let Function { parameters, required, .. } = &mut method.function;
            let has_self =
                node.code.grammar == Grammar::Python && !member.text().starts_with("@staticmethod");
            if has_self && !parameters.is_empty() {
                parameters.remove(0);
                *required = required.saturating_sub(1);
            }
            if ["__init__", "constructor"].contains(&own_name.text()) {
                method.function.name = name.clone();
            }
            keep_last(&mut methods, method);
        }
    }
    Some(Class { name, extent: node.range(), methods })
}

fn defined(name: Node, function: Node, statement: Node) -> Defined {
    let name = name.field("property").unwrap_or(name);
    // Programmers has no nodes, and an annotation there may be anything.
    let types = (name.text() != SOLUTION).then(|| Types::of(function, statement));
    let listed = function.field("parameters").map(|it| it.children().collect::<Vec<_>>());
    let listed = listed.unwrap_or_else(|| function.field("parameter").into_iter().collect());
    let named = Vec::from_iter(listed.iter().take_while(|it| !it.text().starts_with(['*', '.'])));
    let parameter = |node: &&Node| {
        let name = node.descendants().find(|it| it.kind() == Kind::Name).unwrap_or(**node).text();
        let declared = types.as_ref().map_or(Declared::ANY, |it| it.of_parameter(**node, name));
        Parameter { name: name.into(), declared }
    };
    let body = function.body().unwrap_or(function);
    let has_a_value = |it: Node| it.kind() == Kind::Return && it.children().next().is_some();
    let returns = body.kind() != Kind::Block || outside_functions(body).any(has_a_value);
    // JavaScript takes any number of arguments.
    let is_lax = function.code.grammar == Grammar::JavaScript;
    let function = Function {
        name: name.text().into(),
        place: name.range(),
        parameters: named.iter().map(parameter).collect(),
        result: types.map_or(Declared::ANY, |it| it.of_result(function)),
        required: named.iter().filter(|it| !is_lax && it.field("value").is_none()).count(),
        is_variadic: is_lax || named.len() < listed.len(),
        returns,
    };
    Defined { function, extent: statement.range(), is_public: !name.text().starts_with(['_', '#']) }
}

/// Where a function's types may be told.
struct Types<'c> {
    /// The comment before it, and its own text.
    text: &'c str,
    source: &'c str,
}

impl<'c> Types<'c> {
    fn of(function: Node<'c>, statement: Node) -> Self {
        let source = &*function.code.text;
        let before = source[..statement.range().start].trim_end();
        let comment = before.rfind("/**").filter(|_| before.ends_with("*/"));
        Self { text: &source[comment.unwrap_or(before.len())..function.range().end], source }
    }

    /// With no word on its type, it is a node if it has a node's usual name and use.
    fn of_parameter(&self, parameter: Node, name: &str) -> Declared {
        let escaped = regex_lite::escape(name);
        let told = format!(r"@param *\{{([^}}]*)\}} *{escaped}\b|:type {escaped}: *(.*)");
        let is_like =
            |usual: &str, field: &str| name.starts_with(usual) && self.source.contains(field);
        self.declared(parameter.field("type"), &told).unwrap_or(match () {
            () if is_like("root", ".left") => Declared { kind: ValueType::Tree, ..Declared::ANY },
            () if is_like("head", ".next") => Declared { kind: ValueType::Linked, ..Declared::ANY },
            () => Declared::ANY,
        })
    }

    fn of_result(&self, function: Node) -> Declared {
        let told = r"@returns? *\{([^}]*)\}|:rtype: *(None|void|.*)";
        self.declared(function.field("return_type"), told).unwrap_or(Declared::ANY)
    }

    fn declared(&self, annotation: Option<Node>, pattern: &str) -> Option<Declared> {
        let told = || Regex::new(pattern).ok()?.captures(self.text)?.iter().flatten().last();
        let text = annotation.map(Node::text).or_else(|| Some(told()?.as_str()))?;
        Some(Declared { text: text.trim().into(), kind: ValueType::of_annotation(text) })
    }
}
