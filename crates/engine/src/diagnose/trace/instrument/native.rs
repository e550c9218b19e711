//! What a copy in C or C++ needs besides its probes, for its structs and pointers to be shown.

use std::ops::Range;

use banrye_code::{Grammar, Kind, Node, Symbols};

const ALLOCATORS: [&str; 4] = ["malloc", "calloc", "realloc", "free"];

/// The changes that one node needs. Those of its end come second.
pub fn changes(node: Node, symbols: &Symbols) -> [Option<(Range<usize>, String)>; 2] {
    let around = |node: Node, open: String| {
        let Range { start, end } = node.range();
        [Some((start..start, open)), Some((end..end, ")".into()))]
    };
    match node.callee_name() {
        name if ALLOCATORS.contains(&name) && !symbols.defines(name) => {
            let function = node.field("function").filter(|it| it.kind() == Kind::Name);
            [function.map(|it| (it.range(), format!("banrye_{name}"))), None]
        }
        _ if node.is("new_expression")
            && let Some(count) = count_of_new(node) =>
        {
            around(node, format!("banrye_new({count}, "))
        }
        _ if node.parent().is_some_and(|it| it.is("delete_expression")) => {
            around(node, "banrye_delete(".into())
        }
        _ if node.is("field_declaration_list") && node.code.grammar == Grammar::Cpp => {
            let end = node.range().end - 1;
            [None, fields_method(node, symbols).map(|text| (end..end, text))]
        }
        _ => [None, None],
    }
}

/// None if it could not safely be evaluated a second time.
fn count_of_new<'c>(new: Node<'c>) -> Option<&'c str> {
    let Some(length) = new.field("declarator") else { return Some("1") };
    let length = length.field("length")?;
    let is_pure = |it: Node| !matches!(it.kind(), Kind::Call | Kind::Increment | Kind::Assignment);
    (length.descendants().all(is_pure) && !length.text().contains('\n')).then(|| length.text())
}

/// C++ cannot list a class's fields, so the class is given a method that does.
fn fields_method(body: Node, symbols: &Symbols) -> Option<String> {
    body.parent().filter(|it| !it.is("union_specifier") && !body.has_error())?;
    let fields = symbols.variables.iter().filter(|it| {
        it.declaration.parent() == Some(body)
            && !it.has_modifier("static")
            && !it.declarator.descendants().any(|it| it.is("function_declarator"))
    });
    let calls: String = fields
        .map(|it| format!(" banrye_field(\"={0}\", this->{0}, banrye_room);", it.name.text()))
        .collect();
    Some(format!(" public: void banrye_fields(long banrye_room) const {{{calls} }} "))
}
