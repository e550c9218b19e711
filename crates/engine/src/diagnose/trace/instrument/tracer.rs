//! Joins an instrumented text and the tracer of its language into one source.

use banrye_code::{Code, Grammar, Kind, Node};

use crate::diagnose::variants::UNOPTIMISED;

const PROBES: &str = include_str!("../tracers/probes.h");
const NATIVE: &str = include_str!("../tracers/tracer.h");
/// A compiler's complaint about our own code is not to name a line of the solution.
const FAR_LINE: &str = "\n#line 1000000\n";

/// Each text that goes into the solution's, with its place, and the one that goes after it.
type Additions = (Vec<(usize, String)>, String);

pub fn additions(code: &Code) -> Additions {
    let (root, end) = (code.root(), code.text.len());
    let stays_first = |it: &Node| {
        it.is_any(&["hash_bang_line", "future_import_statement"])
            || it.expression().is_some_and(|it| it.kind() == Kind::String)
    };
    let start = root.children().find(|it| !stays_first(it)).map_or(end, |it| it.range().start);
    match code.grammar {
        Grammar::Python => {
            let quoted = serde_json::Value::from(include_str!("../tracers/tracer.py"));
            (vec![(start, format!("exec({quoted}, {{}})\n"))], String::new())
        }
        Grammar::JavaScript => {
            let quoted = serde_json::Value::from(include_str!("../tracers/tracer.cjs"));
            (vec![(start, format!(";Function('require', {quoted})(require);"))], String::new())
        }
        Grammar::Java => (Vec::new(), format!("\n{}", include_str!("../tracers/Tracer.java"))),
        Grammar::C => native(code, include_str!("../tracers/values.c")),
        Grammar::Cpp => native(code, include_str!("../tracers/values.cpp")),
    }
}

fn native(code: &Code, values: &str) -> Additions {
    let directives = code.root().children().take_while(|it| it.text().starts_with('#'));
    // A precompiled header is used only if no code comes before it.
    let includes: Vec<_> = directives.filter(|it| it.text().contains("include")).collect();
    let after = |include: Option<&Node>, text: &str| {
        let at = include.map_or(0, |it| it.range().end);
        let line = code.text[..at].matches('\n').count() + 1;
        (at, format!("{FAR_LINE}{text}\n#line {line}\n"))
    };
    let macros = code.nodes().filter(|it| it.is_a_macro()).filter_map(|it| it.field("name"));
    let undone: String = macros.map(|name| format!("#undef {}\n", name.text())).collect();
    let has_cout = code.nodes().any(|it| it.stream() == Some("cout"));
    let cout = if has_cout { "#define BANRYE_HAS_COUT\n" } else { "" };
    let heads = vec![after(includes.first(), PROBES), after(includes.last(), UNOPTIMISED)];
    (heads, [FAR_LINE, &undone, cout, NATIVE, values].concat())
}
