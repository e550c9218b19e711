//! Which variables a probe may name without breaking the build.

use banrye_code::{Grammar, Kind, Node, Symbols, Variable};

/// The latest that are declared, if there are more.
const MOST_VARIABLES: usize = 40;

#[derive(Clone, Copy)]
pub enum Named<'s, 'c> {
    Declared(&'s Variable<'c>),
    /// A global of a script that only a function makes, or that is never declared.
    Implicit(Node<'c>),
    /// Of this method.
    This(Node<'c>),
}

impl<'c> Named<'_, 'c> {
    pub fn name(self) -> &'c str {
        match self {
            Self::Declared(variable) => variable.name.text(),
            Self::Implicit(name) => name.text(),
            Self::This(_) => "this",
        }
    }

    /// Where it stands in the text, which tells it from all others.
    pub fn position(self) -> usize {
        match self {
            Self::Declared(&Variable { name: node, .. }) | Self::Implicit(node) => node.range().end,
            Self::This(method) => method.range().start + 1,
        }
    }

    pub fn declaration(self) -> Option<Node<'c>> {
        match self {
            Self::Declared(variable) => Some(variable.declaration),
            _ => None,
        }
    }

    pub fn owner(self) -> Option<Node<'c>> {
        match self {
            Self::Declared(variable) => variable.declaration.function(),
            Self::Implicit(_) => None,
            Self::This(method) => Some(method),
        }
    }

    /// A local that has no value yet.
    pub fn is_bare(self) -> bool {
        matches!(self, Self::Declared(it) if it.is_bare() && it.is_local() && !it.has_modifier("static"))
    }
}

pub struct Scopes<'s, 'c> {
    pub symbols: &'s Symbols<'c>,
    implicit: Vec<Node<'c>>,
    /// The names of those that no probe may show.
    hidden: Vec<Node<'c>>,
}

impl<'s, 'c> Scopes<'s, 'c> {
    pub fn of(symbols: &'s Symbols<'c>) -> Self {
        let code = symbols.code;
        let is_implicit = |it: &Node| {
            code.grammar.is_script()
                && it.kind() == Kind::Name
                && (it.is_written() || it.parent().is_some_and(|it| it.is("global_statement")))
                && symbols.variable(*it).is_none()
        };
        let mut implicit: Vec<Node> = code.nodes().filter(is_implicit).collect();
        implicit.sort_by_key(|it| it.text());
        implicit.dedup_by_key(|it| it.text());
        let hidden = symbols.variables.iter().filter(|it| is_hidden(it, symbols));
        Self { symbols, implicit, hidden: hidden.map(|it| it.name).collect() }
    }

    /// At this byte of that function, in the order of the text.
    pub fn visible(&self, at: usize, function: Option<Node<'c>>) -> Vec<Named<'s, 'c>> {
        let declared = self.symbols.in_scope_at(at);
        let declared = declared.filter(|it| self.is_shown(it) && can_be_named(it, at, function));
        let mut all: Vec<_> = declared.take(MOST_VARIABLES).map(Named::Declared).collect();
        let is_free = |name: &&Node| all.iter().all(|it| it.name() != name.text());
        let implicit: Vec<_> = self.implicit.iter().filter(is_free).copied().collect();
        all.extend(implicit.into_iter().map(Named::Implicit));
        all.truncate(MOST_VARIABLES);
        all.extend(function.filter(|it| has_this(*it)).map(Named::This));
        all.sort_by_key(|it| it.position());
        all
    }

    pub fn is_shown(&self, variable: &Variable) -> bool {
        !self.hidden.contains(&variable.name)
    }
}

fn is_hidden(variable: &Variable, symbols: &Symbols) -> bool {
    let Variable { name, declaration, value, .. } = *variable;
    let is_field = declaration.is("field_declaration");
    name.text() == "_"
        || value.is_some_and(|it| it.kind() == Kind::Function || it.callee_name() == "require")
            && value.is_some_and(|it| !it.reads())
        || match symbols.code.grammar {
            Grammar::C | Grammar::Cpp => {
                is_field
                    || name.parent().is_some_and(|it| it.is("qualified_identifier"))
                    || variable.is_constant() && !variable.is_local()
                    || declaration.is_a_macro()
                    || ["extern", "register"].iter().any(|it| variable.has_modifier(it))
                    || declaration.function().is_some_and(|it| it.function_name() == "main")
                        && declaration.is("parameter_declaration")
            }
            // Java reads no variable that may be unset, so the copy gives each a value. One that
            // is final, or that a lambda uses, cannot then have a second.
            Grammar::Java if variable.is_bare() && !is_field => {
                let is_captured = |it: Node| it.function() != declaration.function();
                variable.is_constant()
                    || symbols.uses(variable, symbols.code.root()).any(is_captured)
            }
            Grammar::Java if is_field => !variable.has_modifier("static"),
            Grammar::Java => {
                declaration.is("formal_parameter")
                    && declaration.function().is_none_or(|it| it.function_name() == "main")
            }
            Grammar::Python | Grammar::JavaScript => false,
        }
}

/// A script's probe catches the error, so there any name will do.
fn can_be_named(variable: &Variable, at: usize, function: Option<Node>) -> bool {
    let declaration = variable.declaration;
    // A lambda, or a local class, may not be able to capture what it does not name already.
    let is_reached = |owner: Node| {
        let mut names = function.into_iter().flat_map(Node::descendants);
        function == Some(owner)
            || names.any(|it| it.kind() == Kind::Name && it.text() == variable.name.text())
    };
    // The parent rules out another `case`, a namespace, and what `#if` may leave out.
    let is_declared = declaration.kind() != Kind::Declaration
        || declaration.parent().is_some_and(|it| it.range().contains(&at))
            && (declaration.range().end <= at + 1 || declaration.is("field_declaration"));
    declaration.code.grammar.is_script()
        || is_declared && declaration.function().is_none_or(is_reached)
}

fn has_this(function: Node) -> bool {
    let is_member = |it: Node| it.is_any(&["class_body", "field_declaration_list"]);
    let head = function.body().map_or(0, |it| it.range().start - function.range().start);
    function.parent().is_some_and(is_member)
        && !function.text()[..head].split_whitespace().any(|it| it == "static")
}
