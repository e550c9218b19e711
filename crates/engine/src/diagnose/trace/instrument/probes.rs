//! The text of a probe in each language.
//!
//! A probe is one expression: it counts a step, and only if that step is recorded does it go on to
//! show each variable. No probe holds a newline in a compiled language, so that no line moves.

use banrye_code::{Code, Grammar, Node, Variable};

use super::c_types::{CTypes, layers};
use super::registry::Registered;
use super::scope::Named;

/// Holds what a function is about to return.
pub const RESULT: &str = "banrye_returned";

pub struct Probes<'c> {
    grammar: Grammar,
    types: CTypes<'c>,
    prefix: &'static str,
    and: &'static str,
}

impl<'c> Probes<'c> {
    pub fn new(code: &'c Code) -> Self {
        let grammar = code.grammar;
        let prefix = if grammar == Grammar::Java { "BanryeTracer." } else { "banrye_" };
        let and = if grammar == Grammar::Python { " and " } else { " && " };
        Self { grammar, types: CTypes::of(code), prefix, and }
    }

    /// Says which site is running, should it never end.
    pub fn begin(&self, site: &Registered) -> String {
        format!("{}begin({})", self.prefix, site.label)
    }

    pub fn step(&self, Registered { label, shows }: &Registered) -> String {
        format!("{0}done({0}step({label}){shows})", self.prefix)
    }

    /// What goes before and after an expression, to begin a site and keep the value.
    pub fn begin_around(&self, site: &Registered) -> [String; 2] {
        [format!("({}{}(", self.begin(site), self.and), "))".into()]
    }

    /// What goes before and after a condition.
    pub fn test_around(&self, site: &Registered) -> [String; 2] {
        let (Registered { label, shows }, [open, close]) = (site, self.begin_around(site));
        [format!(" {0}done({0}test({label}, {open}", self.prefix), format!("{close}){shows})")]
    }

    pub fn show(&self, number: usize, named: Named<'_, 'c>) -> Option<String> {
        let name = named.name();
        let arguments = match (self.grammar, named) {
            (Grammar::Python, _) => format!("lambda: {name}"),
            (Grammar::JavaScript, _) => format!("() => {name}"),
            (Grammar::C, Named::Declared(it)) => {
                format!("&{name}, {}", self.types.describe(it.name)?)
            }
            (Grammar::Cpp, Named::This(_)) => "*this".into(),
            (Grammar::Cpp, Named::Declared(it)) if rank(it) > 0 => {
                return Some(format!(" && banrye_show_array({number}, {})", flattened(it)));
            }
            _ => name.into(),
        };
        Some(format!("{}{}show({number}, {arguments})", self.and, self.prefix))
    }

    /// Shows [`RESULT`].
    pub fn result(&self, function: Node<'c>) -> String {
        let arguments = match self.grammar {
            Grammar::C => {
                self.types.describe_result(RESULT, function).map(|it| format!("&{RESULT}, {it}"))
            }
            _ => Some(RESULT.into()),
        };
        let call = |arguments| format!("{}{}result({arguments})", self.and, self.prefix);
        arguments.map(call).unwrap_or_default()
    }

    /// What stands in for `return`, to keep its value in [`RESULT`]. None if it has no value.
    pub fn keep_result(&self, function: Node) -> Option<String> {
        let declarators = std::iter::successors(Some(function), |it| it.field("declarator"));
        let trailing = declarators.clone().flat_map(Node::children);
        let trailing = trailing.filter(|it| it.is("trailing_return_type")).flat_map(Node::children);
        let stars = "*".repeat(declarators.filter(|it| it.is("pointer_declarator")).count());
        let declared = trailing.last().or(function.field("type")).map(|it| it.text());
        let is_const = function.children().any(|it| it.text() == "const");
        let spelled = match (self.grammar, declared) {
            (Grammar::Python, _) => String::new(),
            (Grammar::JavaScript, _) => "const ".into(),
            (_, Some("void")) if stars.is_empty() => return None,
            (_, Some(name)) if is_const => format!("const {name}{stars} "),
            (_, Some(name)) => format!("{name}{stars} "),
            (Grammar::C, None) => "int ".into(),
            (_, None) => "auto ".into(),
        };
        Some(format!("{}{RESULT} = ", spelled.replace('\n', " ")))
    }
}

/// A statement that fills a bare variable of C or C++ with the bytes that mean "no value yet".
pub fn unset(variable: &Variable) -> String {
    let name = variable.name.text();
    format!(" BANRYE_UNSET({name}, {name}{});", "[0]".repeat(rank(variable)))
}

/// What goes after the name of a bare variable in Java.
pub fn default_value(variable: &Variable) -> &'static str {
    match variable.declaration.field("type").map_or("", Node::text) {
        _ if variable.declarator.field("dimensions").is_some() => " = null",
        "boolean" => " = false",
        "int" | "long" | "short" | "byte" | "char" | "float" | "double" => " = 0",
        _ => " = null",
    }
}

/// How many pairs of brackets an array of C or C++ has. A parameter is only a pointer.
fn rank(variable: &Variable) -> usize {
    let (layers, declaration) = layers(variable.name);
    let arrays = layers.iter().take_while(|it| it.is("array_declarator"));
    if declaration.is("declaration") { arrays.count() } else { 0 }
}

/// The address of an array's first item, and its first three sizes.
fn flattened(array: &Variable) -> String {
    let at = |depth: usize| format!("{}{}", array.name.text(), "[0]".repeat(depth));
    let rank = rank(array).min(3);
    let size = |depth| match depth < rank {
        true => format!("sizeof {} / sizeof {}", at(depth), at(depth + 1)),
        false => "0".into(),
    };
    format!("&{}, {}", at(rank), [0, 1, 2].map(size).join(", "))
}
