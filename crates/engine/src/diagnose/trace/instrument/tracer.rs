//! Joins an instrumented text and the tracer of its language into one source.

use banrye_code::{Code, Grammar, Rewrite};

use crate::diagnose::variants::UNOPTIMISED;

const PROBES: &str = include_str!("../tracers/probes.h");
const NATIVE: &str = include_str!("../tracers/tracer.h");
/// A compiler's complaint about our own code is not to name a line of the solution.
const FAR_LINE: &str = "\n#line 1000000\n";

pub fn joined(code: &Code) -> Rewrite<'_> {
    let mut rewrite = Rewrite::new(&code.text);
    let opening = match code.grammar {
        Grammar::Python => {
            let quoted = serde_json::Value::from(include_str!("../tracers/tracer.py"));
            format!("exec({quoted}, {{}})\n")
        }
        Grammar::JavaScript => {
            let quoted = serde_json::Value::from(include_str!("../tracers/tracer.cjs"));
            format!(";Function('require', {quoted})(require);")
        }
        Grammar::Java => return rewrite.with_epilogue(include_str!("../tracers/Tracer.java")),
        Grammar::C => return native(code, include_str!("../tracers/values.c")),
        Grammar::Cpp => return native(code, include_str!("../tracers/values.cpp")),
    };
    rewrite.insert(code.start(), opening);
    rewrite
}

fn native<'c>(code: &'c Code, values: &str) -> Rewrite<'c> {
    let directives = code.root().children().take_while(|it| it.text().starts_with('#'));
    // A precompiled header is used only if no code comes before it.
    let includes: Vec<_> = directives.filter(|it| it.text().contains("include")).collect();
    let mut rewrite = Rewrite::new(&code.text);
    for (include, text) in [(includes.first(), PROBES), (includes.last(), UNOPTIMISED)] {
        let at = include.map_or(0, |it| it.range().end);
        let line = code.text[..at].matches('\n').count() + 1;
        rewrite.insert(at, format!("{FAR_LINE}{text}\n#line {line}\n"));
    }
    let macros = code.nodes().filter(|it| it.is_a_macro()).filter_map(|it| it.field("name"));
    let undone: String = macros.map(|name| format!("#undef {}\n", name.text())).collect();
    let has_cout = code.nodes().any(|it| it.stream() == Some("cout"));
    let cout = if has_cout { "#define BANRYE_HAS_COUT\n" } else { "" };
    rewrite.with_epilogue(&[FAR_LINE, &undone, cout, NATIVE, values].concat())
}
