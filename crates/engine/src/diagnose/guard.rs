//! The solution was denied something, and banrye's own guard may be what denied it.

use banrye_base::fault::Result;

use super::{Cause, Diagnoser, Evidence, Finding};
use crate::judge::RuntimeError;

pub struct Guard;

impl Diagnoser for Guard {
    /// The experiment would be a run without the guard, which only the user may ask for.
    fn diagnose(&self, Evidence { judge, failure, .. }: &Evidence) -> Result<Option<Finding>> {
        let was_denied = failure.rejection.error == Some(RuntimeError::PermissionDenied);
        Ok((was_denied && judge.jury().context.machine.is_guarded())
            .then(|| Cause::Guard(failure.rejection.reason.clone().unwrap_or_default()).into()))
    }
}
