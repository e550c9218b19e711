//! A program with more room for its numbers, or in its arrays.

mod checked;
mod java;
mod native;
mod node;

use crate::{Code, Grammar, Kind, Lexeme, Node, Rewrite, Splice, Symbols};

fn has_effects(node: Node) -> bool {
    matches!(node.kind(), Kind::Call | Kind::Increment)
}

/// None for Python, whose integers have no end.
pub fn with_wider_integers(code: &Code) -> Option<Rewrite<'_>> {
    match code.grammar {
        Grammar::C | Grammar::Cpp => Some(native::widened(code)),
        Grammar::Java => Some(java::widened(code)),
        Grammar::JavaScript => Some(node::widened(code)),
        Grammar::Python => None,
    }
}

/// A copy that names the line of its first overflow on stderr, for [`line_of_overflow`]. None where a
/// sanitizer does that, or nothing overflows.
pub fn telling_of_overflow(code: &Code) -> Option<Rewrite<'_>> {
    match code.grammar {
        Grammar::Java => Some(checked::checked(code)),
        Grammar::JavaScript => Some(node::widened(code)),
        _ => None,
    }
}

pub fn line_of_overflow(stderr: &str) -> Option<u32> {
    stderr.split_once("banrye: overflow on line ")?.1.lines().next()?.parse().ok()
}

/// Wider integers for Rust, which has no grammar here.
pub fn with_wider_rust_integers(text: &str) -> Rewrite<'_> {
    let wider = |it: Lexeme| match it.text {
        "i16" | "i32" => Some("i64".into()),
        "u16" | "u32" => Some("u64".into()),
        _ => None,
    };
    Rewrite::new(text).replacing_tokens(wider)
}

/// Each array of C or C++ is longer in every dimension. None if there is no array.
pub fn with_longer_arrays(code: &Code) -> Option<Rewrite<'_>> {
    let symbols = Symbols::of(code);
    let mut splices = Vec::new();
    // A table's length is often taken for the number of its items.
    let is_a_table = |it: &&crate::Variable| it.value.is_some_and(|it| it.children().count() > 1);
    for sizes in symbols.variables.iter().filter(|it| !is_a_table(it)).map(|it| it.sizes()) {
        // A size is seldom short by more than a forgotten zero, and the factors multiply.
        let factor = [11, 3].get(sizes.len().wrapping_sub(1)).unwrap_or(&1);
        splices.extend(
            sizes.iter().flat_map(|it| Splice::wrap(*it, "(", format!(") * {factor} + 2"))),
        );
    }
    (!splices.is_empty()).then(|| code.rewrite(&splices))
}
