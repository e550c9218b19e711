//! A token that asks work to stop.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use banrye_base::fault::{Fault, Result};

use super::platform;

/// Clones are cancelled together. A cancelled token stays so.
#[derive(Clone, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    parent: Option<Box<Cancel>>,
}

impl Cancel {
    /// From now on Ctrl-C, or another request to quit, cancels this token and ends nothing by
    /// itself. That leaves time to clean up and to report.
    pub fn on_quit() -> io::Result<Self> {
        let token = Self::default();
        platform::set_on_quit(&token.flag)?;
        Ok(token)
    }

    /// A token that is cancelled with this one, and can be without it.
    pub fn child(&self) -> Self {
        Self { flag: Arc::default(), parent: Some(Box::new(self.clone())) }
    }

    pub fn cancel(&self) {
        self.flag.store(true, SeqCst);
    }

    pub fn is_cancelled(&self) -> bool {
        self.flag.load(SeqCst) || self.parent.as_ref().is_some_and(|it| it.is_cancelled())
    }

    /// Fails once it is cancelled.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Fault::interrupted()) } else { Ok(()) }
    }
}
