//! A program's variables: where each is declared, and where it can be named.

use std::collections::HashMap;
use std::iter::successors;
use std::ops::Range;

use super::{Code, Grammar, Kind, Node, Type};

pub struct Symbols<'c> {
    pub code: &'c Code,
    /// In the order of the text.
    pub variables: Vec<Variable<'c>>,
    by_name: HashMap<&'c str, Vec<usize>>,
    pub(super) functions: HashMap<&'c str, Node<'c>>,
    /// What each `typedef`, `using` and `#define` stands for.
    pub(super) aliases: HashMap<&'c str, &'c str>,
}

pub struct Variable<'c> {
    pub name: Node<'c>,
    /// The declaration, parameter or loop that brings it in. In Python, its first assignment.
    pub declaration: Node<'c>,
    /// The name with its stars and brackets, and with its value if it has one.
    pub declarator: Node<'c>,
    pub value: Option<Node<'c>>,
    pub of_type: Type,
    scope: Range<usize>,
}

impl<'c> Variable<'c> {
    pub fn is_local(&self) -> bool {
        self.declaration.function().is_some()
    }

    pub fn has_modifier(&self, word: &str) -> bool {
        let head = &self.name.code.text[self.declaration.range().start..self.name.range().start];
        self.declaration.kind() == Kind::Declaration && head.split_whitespace().any(|it| it == word)
    }

    pub fn is_constant(&self) -> bool {
        self.declaration.is("preproc_def")
            || ["const", "constexpr", "final"].iter().any(|word| self.has_modifier(word))
    }

    /// Declared by a statement, with no value.
    pub fn is_bare(&self) -> bool {
        self.declaration.kind() == Kind::Declaration && self.value.is_none()
    }

    /// The bracketed sizes of a C array, the first first.
    pub fn sizes(&self) -> Vec<Node<'c>> {
        let outer = self.name.ancestors().take_while(|it| self.declarator.contains(*it));
        outer.filter(|it| it.is("array_declarator")).filter_map(|it| it.field("size")).collect()
    }
}

impl<'c> Symbols<'c> {
    pub fn of(code: &'c Code) -> Self {
        let (variables, by_name, functions, aliases) = Default::default();
        let mut symbols = Self { code, variables, by_name, functions, aliases };
        let named = code.nodes().filter(|it| it.kind() == Kind::Function);
        symbols.functions.extend(named.map(|it| (it.function_name(), it)));
        for node in code.nodes() {
            symbols.aliases.extend(alias(node));
            symbols.declare_all(node);
        }
        symbols
    }

    /// The variable that a name means where it stands.
    pub fn variable(&self, name: Node) -> Option<&Variable<'c>> {
        let is_member = name.is_in(Kind::Member) && name.parent()?.children().next() != Some(name);
        let is_method = name.is_in(Kind::Call) && name.is_field("name");
        (name.kind() == Kind::Name && !is_member && !is_method)
            .then(|| self.resolve(name.text(), name.range().start))?
    }

    /// Those that can be named there, the latest first.
    pub fn in_scope(&self, node: Node) -> impl Iterator<Item = &Variable<'c>> {
        self.in_scope_at(node.range().start)
    }

    /// As [`Self::in_scope`], at a byte of the text.
    pub fn in_scope_at(&self, at: usize) -> impl Iterator<Item = &Variable<'c>> {
        self.variables.iter().rev().filter(move |variable| {
            self.resolve(variable.name.text(), at).is_some_and(|it| it.name == variable.name)
        })
    }

    /// Every mention of it but the one that declares it.
    pub fn uses(&self, variable: &Variable, within: Node<'c>) -> impl Iterator<Item = Node<'c>> {
        let is_use = move |node: &Node<'c>| {
            node.text() == variable.name.text()
                && node.range() != variable.name.range()
                && self.variable(*node).is_some_and(|it| it.name.range() == variable.name.range())
        };
        within.descendants().filter(is_use)
    }

    /// False for one whose first use plainly gives it a value, and for one that is never used.
    pub fn may_be_unset(&self, variable: &Variable) -> bool {
        let Some(first) = self.uses(variable, self.code.root()).next() else { return false };
        let is_set = first.is_written()
            && first.parent().is_some_and(|it| match it.kind() {
                Kind::Assignment => it.operator() == "=" && self.uses(variable, it).count() == 1,
                kind => kind != Kind::Increment,
            });
        // Another use may be reached without passing the `if` or the loop that the first is in.
        let is_conditional = |it: &Node| {
            it.is_statement()
                && (it.is_in(Kind::If)
                    || it.is_in(Kind::Loop)
                    || it.parent().is_some_and(|it| it.is("else_clause")))
        };
        let is_used_outside = |branch: Node<'c>| {
            let is_read_outside = |it: &Node| !branch.contains(*it) && !it.is_written();
            let mut later =
                self.uses(variable, self.code.root()).filter(|it| !branch.contains(*it));
            later.next().as_ref().is_some_and(is_read_outside)
        };
        variable.is_bare()
            && (!is_set || first.ancestors().find(is_conditional).is_some_and(is_used_outside))
    }

    /// Whether the program itself has a function of this name.
    pub fn defines(&self, function: &str) -> bool {
        self.functions.contains_key(function)
    }

    fn resolve(&self, name: &str, at: usize) -> Option<&Variable<'c>> {
        let all = self.by_name.get(name)?.iter().map(|&index| &self.variables[index]);
        all.filter(|it| it.scope.contains(&at)).min_by_key(|it| it.scope.len())
    }

    fn declare_all(&mut self, node: Node<'c>) {
        let grammar = self.code.grammar;
        let declarators = match node.kind() {
            Kind::Declaration if grammar == Grammar::JavaScript => node.children().collect(),
            Kind::Declaration => node.fields("declarator"),
            Kind::Assignment if grammar == Grammar::Python => node.fields("left"),
            Kind::Loop => ["declarator", "name", "left"].map(|it| node.fields(it)).concat(),
            Kind::Function => node.fields("parameter"),
            _ if node.is("for_in_clause") => node.fields("left"),
            _ if node.is("named_expression") => node.fields("name"),
            _ if node.is_any(&["parameter_declaration", "optional_parameter_declaration"]) => {
                node.fields("declarator")
            }
            _ if node.is_any(&["formal_parameter", "preproc_def"]) => node.fields("name"),
            _ if grammar.is_script() && node.is_any(&["parameters", "formal_parameters"]) => {
                node.children().collect()
            }
            _ => return,
        };
        for declarator in declarators {
            if self.is_prototype(declarator) {
                continue;
            }
            for name in names(declarator) {
                self.declare(node, declarator, name);
            }
        }
    }

    /// `vector<int> v(n)` reads as one too. In a function a real one is rare, and outside it has no
    /// variable for a type.
    fn is_prototype(&self, declarator: Node) -> bool {
        let first_type = || declarator.field("parameters")?.children().next()?.field("type");
        let is_variable = |it: Node| {
            let named = self.resolve(it.text(), it.range().start);
            named.is_some_and(|it| it.of_type.is_number())
        };
        declarator.is("function_declarator")
            && declarator.function().is_none()
            && !first_type().is_some_and(is_variable)
    }

    fn declare(&mut self, declaration: Node<'c>, declarator: Node<'c>, name: Node<'c>) {
        let scope = scope(declaration, name);
        let is_outer = |it: Node| {
            it.is_any(&["global_statement", "nonlocal_statement"])
                && it.children().any(|own| own.text() == name.text())
        };
        let is_known = self.code.grammar == Grammar::Python
            && (self.resolve(name.text(), name.range().start).is_some_and(|it| it.scope == scope)
                || (name.function().and_then(Node::body))
                    .is_some_and(|it| it.children().any(is_outer)));
        if is_known {
            return;
        }
        let value = match declaration.kind() {
            Kind::Assignment if declarator == name => declaration.field("right"),
            _ if name.parent().is_some_and(|it| it.is("array_pattern")) => None,
            _ => declarator.field("value").or(declarator.field("parameters")),
        };
        let mut variable =
            Variable { name, declaration, declarator, value, of_type: Type::Unknown, scope };
        variable.of_type = self.declared_type(&variable);
        self.by_name.entry(name.text()).or_default().push(self.variables.len());
        self.variables.push(variable);
    }
}

fn alias(node: Node<'_>) -> Option<(&str, &str)> {
    let (name, meaning) = match () {
        () if node.is("type_definition") => ("declarator", "type"),
        () if node.is("alias_declaration") => ("name", "type"),
        () if node.is("preproc_def") => ("name", "value"),
        () => return None,
    };
    Some((node.field(name)?.text(), node.field(meaning)?.text().trim()))
}

fn names<'c>(declarator: Node<'c>) -> Vec<Node<'c>> {
    const NAMES: [&str; 3] =
        ["identifier", "field_identifier", "shorthand_property_identifier_pattern"];
    let is_pattern = |it: Node| {
        it.is_any(&["pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern"])
            || it.is_any(&["array_pattern", "object_pattern", "rest_pattern"])
            || it.is_any(&["structured_binding_declarator", "typed_parameter"])
    };
    let inner = |it: &Node<'c>| {
        let unnamed = it.is("reference_declarator").then(|| it.children().next()).flatten();
        let with_default = it.is("assignment_pattern").then(|| it.field("left")).flatten();
        it.field("declarator").or(it.field("name")).or(unnamed).or(with_default)
    };
    let innermost = successors(Some(declarator), inner).last().unwrap_or(declarator);
    match is_pattern(innermost) {
        true => innermost.children().flat_map(names).collect(),
        false if innermost.is_any(&NAMES) => vec![innermost],
        false => Vec::new(),
    }
}

fn scope(declaration: Node, name: Node) -> Range<usize> {
    let grammar = name.code.grammar;
    let is_scope = |it: &Node| match (grammar, it.kind()) {
        (_, Kind::Function) => true,
        (Grammar::Python, _) => declaration.is("for_in_clause") && it.is_a_comprehension(),
        (_, Kind::Block | Kind::Loop) => !declaration.is("variable_declaration"),
        _ => {
            it.is_any(&["class_body", "field_declaration_list", "function_declarator"])
                && !is_signature(*it)
        }
    };
    let holder = declaration.ancestors().find(is_scope).unwrap_or(name.code.root());
    let is_in_order = match grammar {
        Grammar::C | Grammar::Cpp => !holder.is("field_declaration_list"),
        Grammar::Java => !holder.is("class_body"),
        Grammar::Python | Grammar::JavaScript => false,
    };
    (if is_in_order { name } else { holder }).range().start..holder.range().end
}

/// Whether a declarator is that of a definition, whose parameters reach into its body.
fn is_signature(declarator: Node) -> bool {
    let owner = declarator.ancestors().find(|it| !it.is_field("declarator"));
    declarator.is("function_declarator") && owner.is_some_and(|it| it.kind() == Kind::Function)
}
