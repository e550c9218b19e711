//! A Java program that tells on which line an `int` first overflows, and goes on as it would have.

use super::has_effects;
use crate::{Code, Kind, Node, Rewrite, Splice, Symbols, Type};

pub(super) fn checked(code: &Code) -> Rewrite<'_> {
    let symbols = Symbols::of(code);
    let (mut opening, mut closing) = (Vec::new(), Vec::new());
    // A constant has to stay one, in a `case` or for a narrower variable.
    let varies = |node: &Node| {
        let is_constant = |it: Node| symbols.variable(it).is_none_or(|it| it.is_constant());
        node.descendants().any(|it| it.kind() == Kind::Call || !is_constant(it))
    };
    for node in code
        .nodes()
        .filter(|it| matches!(it.kind(), Kind::Binary | Kind::Assignment | Kind::Cast))
        .filter(varies)
    {
        let (line, is_int) = (node.line(), symbols.type_of(node) == Type::Integer);
        match (node.operands(), node.field("value")) {
            (Some([_, sign, _]), _) if sign.is_any(&["+", "-", "*"]) => {
                opening.push(Splice::prefix(node, format!(" BanryeChecked.of({line}, ")));
                opening.push(Splice::replace(sign, format!(", '{}',", sign.text())));
                closing.push(Splice::suffix(node, ")"));
            }
            (Some([target, sign, _]), _)
                if is_int
                    && sign.is_any(&["+=", "-=", "*="])
                    && !target.descendants().any(has_effects) =>
            {
                let declared =
                    symbols.variable(target.base()).and_then(|it| it.declaration.field("type"));
                if declared.is_some_and(|it| it.text().starts_with("int")) {
                    let (target, operator) = (target.text(), &sign.text()[..1]);
                    let whole = format!(
                        "= (int) BanryeChecked.narrowed({line}, BanryeChecked.of({line}, {target}, '{operator}',"
                    );
                    opening.push(Splice::replace(sign, whole));
                    closing.push(Splice::suffix(node, "))"));
                }
            }
            (None, Some(value)) if is_int => {
                opening.push(Splice::prefix(value, format!(" BanryeChecked.narrowed({line}, ")));
                closing.push(Splice::suffix(value, ")"));
            }
            _ => {}
        }
    }
    code.rewrite(&[closing, opening].concat()).with_epilogue(include_str!("Checked.java"))
}
