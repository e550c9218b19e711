//! A problem as a user names it, before any file is read.

use std::path::PathBuf;

use banrye_base::fault::Result;
use banrye_exec::program::Source;

use super::builtin::Builtins;
use super::discover::{Given, discover};
use super::{Overrides, Problem, open};

pub struct Lookup {
    /// A number, a URL or a path. Without one, the problem is looked for near the solution.
    pub name: Option<PathBuf>,
    pub overrides: Overrides,
    pub given: Given,
    pub builtins: Builtins,
}

impl Lookup {
    pub fn problem_of(&self, solution: &Source) -> Result<Problem> {
        solution.metadata()?;
        let mut problem = match &self.name {
            Some(name) => open(name, Some(&solution.path), self.builtins)?,
            None => discover(&solution.path, self.given, self.builtins)?,
        };
        self.overrides.apply(&mut problem)?;
        Ok(problem)
    }
}
