//! The output follows what memory held before the program gave it a value.
//!
//! A copy fills each suspect with a pattern that is chosen anew for each run. If one pattern always
//! gives one result and another always gives another, that memory was read before it was set.

use std::time::Duration;

use banrye_base::fault::Result;
use banrye_code::{Code, Kind, Node, Splice, Symbols, Type, Variable};
use banrye_exec::process::Run;
use banrye_exec::program::Start;

use super::variants::{Selector, choice, declaration};
use super::{Cause, Diagnoser, Evidence, Finding};
use crate::budget::run;
use crate::minimize::SHORT_BYTES;

/// As an `int` one is large and one negative, and each is its low byte over and over.
const PATTERNS: [u32; 2] = [0x5555_5555, 0xAAAA_AAAA];
const MOST_SUSPECTS: usize = 24;

pub struct Uninitialised;

struct Suspect<'c> {
    /// The variable's name, or what allocates.
    node: Node<'c>,
    filling: Vec<Splice<'c>>,
}

impl Diagnoser for Uninitialised {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let (judge, failure) = (evidence.judge, evidence.failure);
        let is_slow = !failure.run.kept_its_limits();
        let code = evidence.code.filter(|it| it.grammar.is_native());
        let Some(code) = code.filter(|_| !is_slow || failure.case.input.len() <= SHORT_BYTES)
        else {
            return Ok(None);
        };
        // An index out of range may read a neighbour's filling.
        let suspects = suspects(code, !evidence.causes.is_out_of_bounds());
        if suspects.is_empty() || evidence.causes.growth.is_some() {
            return Ok(None);
        }
        let (start, text) = declaration(code);
        let mut splices = vec![Splice { node: code.root(), range: start..start, text }];
        splices.extend(suspects.iter().flat_map(|it| it.filling.clone()));
        let Some(selector) = Selector::build(judge, code.grammar, &code.rewrite(&splices))? else {
            return Ok(None);
        };
        let time = run::to_fill_memory(if is_slow { Duration::ZERO } else { failure.run.cpu });
        let filled = |slots: std::ops::Range<usize>, pattern: u32| {
            let selection: String = slots.map(|slot| format!("{slot} {pattern} ")).collect();
            selector.run(&selection, &failure.case, time, Start::Fresh)
        };
        // How far a run gets before its time is up differs from run to run.
        let is_alike = |one: &Run, other: &Run| {
            one.ending == other.ending && (!one.succeeded() || one.acts_like(other))
        };
        let zeroed = filled(0..0, 0)?;
        for pattern in PATTERNS {
            if is_alike(&filled(0..suspects.len(), pattern)?, &zeroed) {
                continue;
            }
            for (slot, suspect) in suspects.iter().enumerate() {
                let once = filled(slot..slot + 1, pattern)?;
                if !is_alike(&once, &zeroed) {
                    for _ in 0..3 {
                        if !is_alike(&filled(slot..slot + 1, pattern)?, &once)
                            || !is_alike(&filled(0..0, 0)?, &zeroed)
                        {
                            return Ok(None);
                        }
                    }
                    let cause = Cause::Uninitialised(suspect.node.text().into());
                    return Ok(Some(cause.quoting(judge.solution(), Some(suspect.node.line()))));
                }
            }
        }
        Ok(None)
    }
}

/// Each is filled by the slot of its position.
fn suspects(code: &Code, with_arrays: bool) -> Vec<Suspect<'_>> {
    let (symbols, mut suspects) = (Symbols::of(code), Vec::new());
    let is_unset = |it: &&Variable| {
        it.is_local()
            && it.declaration.is("declaration")
            && !it.has_modifier("static")
            && symbols.may_be_unset(it)
    };
    for variable in symbols.variables.iter().filter(is_unset).take(MOST_SUSPECTS) {
        let (name, pattern) = (variable.name.text(), choice(code.grammar, suspects.len()));
        let is_array = !variable.sizes().is_empty() && variable.of_type.innermost().is_scalar();
        let filling = match &variable.of_type {
            scalar if scalar.is_scalar() => {
                Some(Splice::suffix(variable.declarator, format!(" = (int){pattern}")))
            }
            Type::List(_) if is_array && with_arrays => Splice::after(
                variable.declaration,
                &format!("__builtin_memset({name}, {pattern}, sizeof {name});"),
            ),
            _ => None,
        };
        suspects.extend(filling.map(|it| Suspect { node: variable.name, filling: vec![it] }));
    }
    for node in code.nodes().filter(|_| with_arrays) {
        let pattern = choice(code.grammar, suspects.len());
        let Some((name, cast, bytes)) = allocation(node).filter(|_| suspects.len() < MOST_SUSPECTS)
        else {
            continue;
        };
        let filling = Splice::wrap(
            node,
            format!("{cast}__builtin_memset("),
            format!(", {pattern}, {bytes})"),
        );
        suspects.push(Suspect { node: name, filling: filling.into() });
    }
    suspects
}

/// What to call it, the cast back to its type, and its size in bytes.
fn allocation(node: Node<'_>) -> Option<(Node<'_>, String, String)> {
    let (cast, bytes) = if node.callee_name() == "malloc" {
        (String::new(), node.arguments().first()?.text().to_owned())
    } else {
        let is_bare = node.is("new_expression") && node.field("arguments").is_none();
        let element = node
            .field("type")
            .filter(|it| is_bare && it.is_any(&["primitive_type", "sized_type_specifier"]))?
            .text();
        let length =
            node.field("declarator").filter(|it| it.children().count() == 1)?.field("length")?;
        (format!("({element} *)"), format!("sizeof({element}) * ({})", length.text()))
    };
    let has_effects =
        node.descendants().any(|it| matches!(it.kind(), Kind::Increment | Kind::Assignment));
    (!has_effects).then_some((node, cast, bytes))
}
