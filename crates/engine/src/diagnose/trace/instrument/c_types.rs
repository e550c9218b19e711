//! The types of C, spelled out for `values.c` with the macros of `probes.h`.
//!
//! The compiler fills in every size, offset and scalar's kind. Only the shape comes from the tree.

use std::collections::HashMap;

use banrye_code::{Code, Node};

/// Of structs and type names in each other.
const MOST_DEPTH: usize = 6;
/// Each probe repeats the text.
const LONGEST: usize = 4000;

pub struct CTypes<'c> {
    /// By tag.
    structs: HashMap<&'c str, Node<'c>>,
    /// The name that a `typedef` declares.
    aliases: HashMap<&'c str, Node<'c>>,
}

impl<'c> CTypes<'c> {
    pub fn of(code: &'c Code) -> Self {
        let (mut structs, mut aliases) = (HashMap::new(), HashMap::new());
        for node in code.nodes() {
            if node.is("struct_specifier") && node.field("body").is_some() {
                structs.extend(node.field("name").map(|tag| (tag.text(), node)));
            } else if node.is("type_definition") {
                let names = node.fields("declarator").into_iter().map(declared_name);
                aliases.extend(names.map(|name| (name.text(), name)));
            }
        }
        Self { structs, aliases }
    }

    /// None for a type that is not shown.
    pub fn describe(&self, name: Node<'c>) -> Option<String> {
        let walk = Walk { types: self, holder: None, depth: 0 };
        let is_parameter = layers(name).1.is("parameter_declaration");
        walk.declared(name.text(), name, is_parameter).filter(|it| it.len() <= LONGEST)
    }

    /// Of `value`, which has the type that this function returns.
    pub fn describe_result(&self, value: &str, function: Node<'c>) -> Option<String> {
        let is_plain = function.field("declarator")?.is("function_declarator");
        let walk = Walk { types: self, holder: None, depth: 0 };
        walk.specified(value, function.field("type").filter(|_| is_plain)?, false)
    }
}

#[derive(Clone, Copy)]
struct Walk<'t, 'c> {
    types: &'t CTypes<'c>,
    /// The struct whose fields are being described.
    holder: Option<Node<'c>>,
    depth: usize,
}

impl<'c> Walk<'_, 'c> {
    /// `value` is an expression of the type that `name` is declared with. An array `decays` to a
    /// pointer if it is a parameter.
    fn declared(self, value: &str, name: Node<'c>, decays: bool) -> Option<String> {
        let (layers, declaration) = layers(name);
        let deeper = Self { depth: self.depth + 1, ..self };
        let specifier = declaration.field("type").filter(|_| self.depth < MOST_DEPTH)?;
        deeper.layered(value, &layers, specifier, decays)
    }

    fn layered(
        self,
        value: &str,
        layers: &[Node],
        specifier: Node<'c>,
        decays: bool,
    ) -> Option<String> {
        let [layer, inner @ ..] = layers else { return self.specified(value, specifier, decays) };
        let item = || self.layered(&format!("(*{value})"), inner, specifier, false);
        if layer.is("array_declarator") && !decays {
            Some(format!("BANRYE_ARRAY({value},{})", item()?))
        } else if layer.is("function_declarator") || inner.is_empty() && self.is_opaque(specifier) {
            None
        } else if inner.is_empty() && self.holder.is_some() && self.holder == self.body(specifier) {
            Some("BANRYE_POINTER(0)".into())
        } else {
            Some(format!("BANRYE_POINTER({})", item()?))
        }
    }

    fn specified(self, value: &str, specifier: Node<'c>, decays: bool) -> Option<String> {
        if let Some(definition) = self.body(specifier) {
            return Some(self.fields(value, definition));
        }
        match self.types.aliases.get(specifier.text()) {
            Some(name) => self.declared(value, *name, decays),
            None => Some(format!("BANRYE_SCALAR({value})")),
        }
    }

    fn fields(self, value: &str, definition: Node<'c>) -> String {
        let inside = Self { holder: Some(definition), ..self };
        let declarations = definition.field("body").into_iter().flat_map(Node::children);
        let whole = declarations.filter(|it| it.children().all(|it| !it.is("bitfield_clause")));
        let names: Vec<_> =
            whole.flat_map(|it| it.fields("declarator")).map(declared_name).collect();
        let list = names.iter().rev().fold("0".to_owned(), |rest, name| {
            let field = name.text();
            let described = (rest.len() <= LONGEST)
                .then(|| inside.declared(&format!("{value}.{field}"), *name, false));
            match described.flatten() {
                Some(described) => format!("BANRYE_FIELD({value},{field},{described},{rest})"),
                None => rest,
            }
        });
        format!("BANRYE_STRUCT({value},{list})")
    }

    /// The definition of the struct that it names, directly or by a plain `typedef`.
    fn body(self, specifier: Node<'c>) -> Option<Node<'c>> {
        let alias = self.types.aliases.get(specifier.text()).map(|name| layers(*name));
        let plain = alias.filter(|(layers, _)| layers.is_empty());
        let specifier = plain.and_then(|(_, it)| it.field("type")).unwrap_or(specifier);
        match specifier.field("body") {
            _ if !specifier.is("struct_specifier") => None,
            Some(_) => Some(specifier),
            None => self.types.structs.get(specifier.field("name")?.text()).copied(),
        }
    }

    /// Whether a pointer to it may have nothing that can be measured behind it.
    fn is_opaque(self, specifier: Node<'c>) -> bool {
        ["void", "FILE"].contains(&specifier.text())
            || specifier.is("struct_specifier") && self.body(specifier).is_none()
    }
}

fn declared_name(declarator: Node) -> Node {
    let inner = |it: &Node<'_>| it.is("parenthesized_declarator");
    match declarator.field("declarator") {
        Some(next) => declared_name(next),
        None if inner(&declarator) => {
            declarator.children().next().map_or(declarator, declared_name)
        }
        None => declarator,
    }
}

/// The stars and brackets around a declared name, the outermost type first, and its declaration.
pub fn layers(name: Node) -> (Vec<Node>, Node) {
    const LAYERS: [&str; 3] = ["array_declarator", "pointer_declarator", "function_declarator"];
    let around = || name.ancestors().skip(1);
    let declaration = around().find(|it| it.field("type").is_some()).unwrap_or(name);
    let within = around().take_while(|it| *it != declaration);
    (within.filter(|it| it.is_any(&LAYERS)).collect(), declaration)
}
