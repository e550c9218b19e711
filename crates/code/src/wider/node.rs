//! A JavaScript program whose integers become BigInts where a number would lose digits.

use super::has_effects;
use crate::{Code, Kind, Rewrite, Splice};

const OPERATORS: [&str; 12] = ["+", "-", "*", "/", "%", "**", "<<", ">>", "&", "|", "^", "==="];

pub(super) fn widened(code: &Code) -> Rewrite<'_> {
    let (mut opening, mut closing) = (Vec::new(), Vec::new());
    for node in code.nodes() {
        if node.is("identifier")
            && node.text().ends_with("Array")
            && node.text().contains("nt")
            && !node.text().starts_with("Big")
            && node.is_field("constructor")
        {
            opening.push(Splice::replace(node, "Float64Array"));
        }
        let line = node.line();
        let is_named =
            node.is("identifier") && !node.is_in(Kind::Member) || node.is_field("function");
        if is_named
            && ["Number", "parseInt", "Math.pow"].contains(&node.text())
            && !node.is_field("constructor")
        {
            opening.push(Splice::replace(node, format!("banryeAt({line}, {})", node.text())));
        }
        let Some([left, operator, _]) = node.operands() else { continue };
        let own = if node.kind() == Kind::Assignment {
            operator.text().trim_end_matches('=')
        } else {
            operator.text()
        };
        // The target of `a[i++] += 1` cannot be evaluated twice.
        if !OPERATORS.contains(&own)
            || node.kind() == Kind::Assignment && left.descendants().any(has_effects)
        {
            continue;
        }
        if node.kind() == Kind::Assignment {
            opening.push(Splice::replace(
                operator,
                format!("= banryeAt({line}, banryeWide)({}, '{own}',", left.text()),
            ));
        } else {
            opening.extend([
                Splice::prefix(node, format!(" banryeAt({line}, banryeWide)(")),
                Splice::replace(operator, format!(", '{own}',")),
            ]);
        }
        closing.push(Splice::suffix(node, ")"));
    }
    code.rewrite(&[closing, opening].concat()).with_prelude(include_str!("wide.cjs"))
}
