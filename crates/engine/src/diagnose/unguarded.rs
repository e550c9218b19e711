//! Experiments are left out: the solution can change files, and no guard would stop a copy of it.

use banrye_base::fault::Result;

use super::{Cause, Diagnoser, Evidence, Finding};

pub struct Unguarded;

impl Diagnoser for Unguarded {
    fn diagnose(&self, Evidence { judge, .. }: &Evidence) -> Result<Option<Finding>> {
        let line = judge.jury().context.unguarded_effect(judge.solution());
        Ok(line.is_some().then(|| Cause::Unguarded.quoting(judge.solution(), line)))
    }
}
