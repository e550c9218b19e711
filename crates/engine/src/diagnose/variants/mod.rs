//! Changed copies of a solution, many in one build and each run warm.
//!
//! A variant here is only like the changed program: it is not optimised, and a choice between two
//! values may widen one. So a run of one says what is worth a real build, and no more.

mod bundle;
mod schemata;
mod selector;
mod slot;
mod suite;

use std::collections::HashMap;
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_code::{Code, Splice};
use banrye_exec::process::Run;
use banrye_exec::program::Start;
pub use bundle::Bundle;
use schemata::{Alternatives, Schemata};
pub use selector::{Selector, UNOPTIMISED, choice, declaration};
pub use suite::{Progress, Suite};

use super::copies::build_what_compiles;
use crate::judge::{Case, Judge};

pub struct Variants<'c> {
    selector: Selector<'c>,
    selections: Selections<'c>,
}

/// For each variant that is in the build.
enum Selections<'c> {
    /// A script is handed its whole text.
    Splices(&'c Code, HashMap<usize, &'c [Splice<'c>]>),
    Slots(HashMap<usize, String>),
}

impl<'c> Variants<'c> {
    /// Leaves out those that the compiler refuses. None if it does not say which they are.
    pub fn build(
        judge: &Judge<'c>,
        code: &'c Code,
        bundle: &Bundle,
        splices_of: impl Fn(usize) -> &'c [Splice<'c>],
    ) -> Result<Option<Self>> {
        let (rewrite, selections) = match bundle {
            Bundle::Schemata(variants) => return Self::of_schemata(judge, code, variants),
            Bundle::Scripts(variants) => {
                let splices = variants.iter().map(|&it| (it, splices_of(it))).collect();
                (code.rewrite(&[]), Selections::Splices(code, splices))
            }
            &Bundle::Alone(it) => {
                (code.rewrite(splices_of(it)), Selections::Slots([(it, String::new())].into()))
            }
        };
        let selector = Selector::build(judge, code.grammar, &rewrite)?;
        Ok(selector.map(|selector| Self { selector, selections }))
    }

    fn of_schemata(
        judge: &Judge<'c>,
        code: &Code,
        variants: &[(usize, Alternatives)],
    ) -> Result<Option<Self>> {
        let built = build_what_compiles(judge, |refused| {
            Ok(Schemata::of(code, variants.iter().filter(|(it, _)| !refused.contains(it))))
        })?;
        Ok(built.ok().map(|(program, schemata): (_, Schemata)| Self {
            selector: Selector::new(judge, code.grammar, program),
            selections: Selections::Slots(schemata.selections),
        }))
    }

    pub fn has(&self, variant: usize) -> bool {
        match &self.selections {
            Selections::Splices(_, all) => all.contains_key(&variant),
            Selections::Slots(all) => all.contains_key(&variant),
        }
    }

    /// With the changes of all these variants, which must not overlap.
    pub fn run(&self, variants: &[usize], case: &Case, time: Duration) -> Result<Run> {
        let selection = match &self.selections {
            Selections::Splices(code, all) => {
                let splices = variants.iter().filter_map(|it| all.get(it)).copied().flatten();
                code.spliced(&splices.cloned().collect::<Vec<_>>())
            }
            Selections::Slots(all) => {
                variants.iter().filter_map(|it| all.get(it)).cloned().collect()
            }
        };
        self.selector.run(&selection, case, time, Start::Warm)
    }
}
