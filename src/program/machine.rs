//! Where programs are built and run. Tests of the stages put a fake in its place.

use std::sync::Arc;

use super::build::{Build, Builder, Profile};
use super::built::{Invocation, Program};
use super::executor::{Executor, Fresh, Runtime, Servers};
use super::source::Source;
use crate::fault::Result;
use crate::process::Cancel;

pub trait Machine: Sync {
    /// The id of the source's language.
    fn language(&self, source: &Source) -> Result<String>;

    /// Its language with the version that is here, as in "Java 17".
    fn label(&self, source: &Source) -> Result<String>;

    fn build(&self, source: &Source, profile: Profile) -> Result<Build>;

    /// What runs the program fresh, and its warm runtime if it has one.
    fn executors(
        &self,
        program: &Program,
        arguments: &[String],
        memory_mb: u64,
    ) -> Result<Executors>;

    /// The text that `make` gave for this key, now or in an earlier run. An error is not kept.
    fn remembered(&self, key: &[&[u8]], make: &mut dyn FnMut() -> Result<String>)
    -> Result<String>;

    fn is_guarded(&self) -> bool;

    /// Whether a build that was made or used since the last call is gone or changed. If so, no run
    /// since then says anything about its program.
    fn lost_a_build(&self) -> bool;
}

pub type Executors = (Box<dyn Executor>, Option<Box<dyn Runtime>>);

#[derive(Clone, Copy, Debug)]
pub struct Isolation {
    pub guarded: bool,
    /// Use no warm runtime.
    pub fresh_only: bool,
}

pub struct LocalMachine {
    builder: Builder,
    guarded: bool,
    cancel: Cancel,
}

impl LocalMachine {
    pub fn open(isolation: Isolation, cancel: &Cancel) -> Result<Self> {
        let builder = Builder::open(!isolation.fresh_only, cancel)?;
        Ok(Self { builder, guarded: isolation.guarded, cancel: cancel.clone() })
    }
}

impl Machine for LocalMachine {
    fn language(&self, source: &Source) -> Result<String> {
        Ok(source.language(&self.builder.languages)?.id.clone())
    }

    fn label(&self, source: &Source) -> Result<String> {
        let toolchain = self.builder.toolchain(source)?;
        let words = [Some(&toolchain.language.name), toolchain.version.as_ref()];
        Ok(words.into_iter().flatten().cloned().collect::<Vec<_>>().join(" "))
    }

    fn build(&self, source: &Source, profile: Profile) -> Result<Build> {
        Ok(self.builder.build(source, profile)?.map(Arc::new))
    }

    fn executors(
        &self,
        program: &Program,
        arguments: &[String],
        memory_mb: u64,
    ) -> Result<Executors> {
        let invocation = Invocation { arguments, memory_mb, guarded: self.guarded };
        // Opening a file anew may erase it, so such a program prints to a pipe. A warm runtime
        // has only a file.
        let pipes_stdout = program.names_stdout();
        let fresh = Fresh::new(program.fresh_launch(invocation)?, pipes_stdout, &self.cancel);
        let Some(warm) = program.warm_runtime().filter(|_| !pipes_stdout) else {
            return Ok((Box::new(fresh), None));
        };
        let launch = program.wrapped_launch(warm, invocation)?;
        Ok((Box::new(fresh), Some(Box::new(Servers::new(launch, warm.extra_bytes, &self.cancel)))))
    }

    fn remembered(
        &self,
        key: &[&[u8]],
        make: &mut dyn FnMut() -> Result<String>,
    ) -> Result<String> {
        self.builder.cache.text(key, make)
    }

    fn is_guarded(&self) -> bool {
        self.guarded
    }

    fn lost_a_build(&self) -> bool {
        self.builder.cache.take_disturbance()
    }
}
