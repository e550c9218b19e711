//! The one condition that, decided by force, mends every failing input. The field calls that an angelic
//! value. It shows where a case is missing when no edit says which.

use banrye_base::fault::Result;
use banrye_code::{Grammar, Kind, Node, Splice, Symbols};

use crate::diagnose::variants::{Bundle, Suite, Variants};
use crate::diagnose::{Cause, Finding};
use crate::judge::Judge;

pub fn find(judge: &Judge, symbols: &Symbols, suite: &Suite) -> Result<Option<Finding>> {
    let truths = match symbols.code.grammar {
        Grammar::Python => ["True", "False"],
        Grammar::C => ["1", "0"],
        _ => ["true", "false"],
    };
    let branches =
        symbols.code.nodes().filter(|it| matches!(it.kind(), Kind::If | Kind::Conditional));
    let conditions = Vec::from_iter(
        branches
            .filter_map(Node::condition)
            .filter(|it| !it.reads() && !is_of_a_flag(symbols, *it)),
    );
    let forced = Vec::from_iter(
        conditions.iter().flat_map(|it| truths.map(|truth| [Splice::replace(*it, truth)])),
    );
    let bundles = Bundle::all(symbols, forced.iter().map(|it| &it[..]));
    let [bundle] = &bundles[..] else { return Ok(None) };
    let Some(variants) = Variants::build(judge, symbols.code, bundle, |at| &forced[at][..])? else {
        return Ok(None);
    };
    let mut deciding = Vec::new();
    for (at, condition) in conditions.iter().enumerate() {
        let [holds, fails] = [2 * at, 2 * at + 1];
        let mended = suite.is_mended_by_either(
            judge,
            [&|case, time| variants.run(&[holds], case, time), &|case, time| {
                variants.run(&[fails], case, time)
            }],
        )?;
        deciding.extend(mended.map(|it| (*condition, it)));
    }
    let [(condition, mended)] = deciding[..] else { return Ok(None) };
    Ok(Some(Cause::SuspectCondition { mended }.quoting(judge.solution(), Some(condition.line()))))
}

/// A test of one variable, or of a function's result, mostly passes on what was decided elsewhere.
fn is_of_a_flag(symbols: &Symbols, condition: Node) -> bool {
    let variables = condition.descendants().filter(|it| symbols.variable(*it).is_some());
    variables.count() < 2 || condition.descendants().any(|it| symbols.defines(it.callee_name()))
}
