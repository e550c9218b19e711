//! The solution was denied something, and banrye's own guard may be what denied it.

use super::{Diagnoser, Evidence, Finding};
use crate::fault::Result;
use crate::judge::{RuntimeError, what_the_guard_forbids};
use crate::text::message;

pub struct Guard;

impl Diagnoser for Guard {
    /// The experiment would be a run without the guard, which only the user may ask for.
    fn diagnose(&self, Evidence { judge, failure, .. }: &Evidence) -> Result<Option<Finding>> {
        let was_denied = failure.rejection.error == Some(RuntimeError::PermissionDenied);
        Ok((was_denied && judge.jury().context.machine.is_guarded()).then(|| {
            let (own, rules) =
                (failure.rejection.reason.clone().unwrap_or_default(), what_the_guard_forbids());
            Finding::reason("guard", message!("{own}. {rules}", "{own}. {rules}", own, rules))
        }))
    }
}
