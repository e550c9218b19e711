//! A build that learns at the start of each run what it is to do, from a file in its folder.
//!
//! The file holds a time in microseconds, after which the run ends itself, and then the selection.
//! For a script that is a whole program. Otherwise it is pairs of a slot and its choice, which the
//! program finds in an array whose other elements are 0.

use std::sync::Arc;
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_code::{Code, Grammar, Kind, Node, Rewrite, Splice, as_commonjs};
use banrye_exec::process::{Job, Limits, Run};
use banrye_exec::program::{Profile, Program, Start, with_own_devices};

use crate::budget::run;
use crate::diagnose::copies;
use crate::judge::{Case, Judge, Runner};

const FILE: &str = "banrye-variant";
/// Optimising is most of a build's time. A flag would need a precompiled header of its own.
pub const UNOPTIMISED: &str = "#pragma GCC optimize(\"O0\")";

pub struct Selector<'a> {
    runner: Runner<'a>,
    limits: Limits,
    /// For a run's start, should it have to be a fresh one.
    slack: Duration,
    is_javascript: bool,
}

/// The expression for a slot's choice.
pub fn choice(grammar: Grammar, slot: usize) -> String {
    match grammar {
        Grammar::Java => format!("BanryeVariant.ON[{slot}]"),
        _ => format!("banrye_on[{slot}]"),
    }
}

/// What a C or C++ text needs before its first [`choice`], and where.
pub fn declaration(code: &Code) -> (usize, String) {
    let includes = |it: &Node| it.text().starts_with('#') && it.text().contains("include");
    let end = code.root().children().rfind(includes).map_or(0, |it| it.range().end);
    let text = format!("\n{UNOPTIMISED}\nextern unsigned banrye_on[];\n");
    (end, if code.grammar.is_native() { text } else { String::new() })
}

/// The copy, with what reads its selection. No line of a compiled one moves.
pub fn selecting(grammar: Grammar, rewrite: &Rewrite) -> String {
    let text = rewrite.text();
    match grammar {
        Grammar::C | Grammar::Cpp => {
            let slots = format!("#define BANRYE_SLOTS {}", text.matches("banrye_on[").count());
            rewrite.clone().with_epilogue(&slots).with_epilogue(include_str!("select.c")).text()
        }
        Grammar::Java => {
            let code = Code::parse_generated(text, grammar);
            with_ticks(&code).with_epilogue(include_str!("Select.java")).text()
        }
        Grammar::Python => {
            Rewrite::new(include_str!("driver.py")).with_epilogue(&imports(text)).text()
        }
        Grammar::JavaScript => include_str!("driver.cjs").to_owned(),
    }
}

impl<'a> Selector<'a> {
    /// None if the copy does not build, or may not be run.
    pub fn build(judge: &Judge<'a>, grammar: Grammar, rewrite: &Rewrite) -> Result<Option<Self>> {
        let built = copies::build(judge, selecting(grammar, rewrite), Profile::Judge)?;
        Ok(built.ok().map(|program| Self::new(judge, grammar, program)))
    }

    /// `program` is built from what [`selecting`] gave.
    pub(super) fn new(judge: &Judge<'a>, grammar: Grammar, program: Arc<Program>) -> Self {
        let slack = run::to_start_a_variant(grammar);
        Self {
            runner: judge.runner(program).unchecked(),
            limits: judge.limits(),
            slack,
            is_javascript: grammar == Grammar::JavaScript,
        }
    }

    pub fn run(&self, selection: &str, case: &Case, time: Duration, start: Start) -> Result<Run> {
        let selection = match (self.is_javascript, self.runner.program.driver()) {
            (true, Some(driver)) => {
                as_commonjs(&driver.handing_over(selection)).into_owned().into()
            }
            (true, None) => as_commonjs(selection),
            (false, _) => selection.into(),
        };
        let selection = with_own_devices(&selection);
        let text = format!("{}\n{selection}", time.as_micros().min(u32::MAX.into()));
        let files = [(FILE, text.as_bytes())];
        let job = Job::new(b"", self.limits.with_cpu(time + self.slack));
        self.runner.run(case, Job { files: &files, ..job }, start)
    }
}

/// Code that is never reached, and has the warm runtime load the program's modules once for all.
fn imports(text: String) -> String {
    let code = Code::parse_generated(text, Grammar::Python);
    let imports =
        code.nodes().filter(|it| it.is_any(&["import_statement", "import_from_statement"]));
    let modules = imports.flat_map(Node::descendants).filter(|it| it.kind() == Kind::Name);
    modules.map(|it| format!("if not __name__:\n    import {}\n", it.text())).collect()
}

/// No line moves. A method may also run off its end, so that no variant is refused for that.
fn with_ticks(code: &Code) -> Rewrite<'_> {
    let ticking = code.nodes().filter(|it| it.kind() == Kind::Loop || it.is("method_declaration"));
    let wrapped = ticking.filter_map(|node| {
        let has_result = node.kind() != Kind::Loop && !node.field("type")?.is("void_type");
        let close = if has_result { " throw new Error();}" } else { "}" };
        Some(Splice::wrap(node.body()?, "{BanryeVariant.tick(); if (true) ", close))
    });
    code.rewrite(&wrapped.flatten().collect::<Vec<_>>())
}
