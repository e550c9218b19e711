//! A machine whose programs are closures, for testing the stages without processes.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use banrye_base::fault::Result;

use super::build::{Build, Profile};
use super::built::Program;
use super::executor::{Executor, Runtime, Start};
use super::invocation::Invocation;
use super::machine::{Executors, Machine};
use super::source::Source;
use crate::process::{Ending, Job, Run};

/// One run, as its program sees it.
pub struct Call<'a> {
    pub job: &'a Job<'a>,
    pub fresh: bool,
}

impl Call<'_> {
    /// The input, which must be one number.
    pub fn number(&self) -> u64 {
        str::from_utf8(self.job.input).unwrap().trim().parse().unwrap()
    }
}

pub enum Act {
    Prints(String),
    /// Having used so much CPU time.
    PrintsAfter(String, Duration),
    Ends(Ending),
    /// Takes its runtime with it.
    Dies,
}

pub fn prints(number: u64) -> Act {
    Act::Prints(format!("{number}\n"))
}

#[derive(Clone)]
pub struct FakeProgram(pub Arc<dyn Fn(&Call) -> Act + Send + Sync>);

impl FakeProgram {
    pub fn new(act: impl Fn(&Call) -> Act + Send + Sync + 'static) -> Self {
        Self(Arc::new(act))
    }

    fn act(&self, job: &Job, fresh: bool) -> Result<Run> {
        let (ending, stdout, cpu) = match self.0(&Call { job, fresh }) {
            Act::Prints(text) => (Ending::Exited(0), text.into_bytes(), Duration::ZERO),
            Act::PrintsAfter(text, cpu) => (Ending::Exited(0), text.into_bytes(), cpu),
            Act::Ends(ending) => (ending, Vec::new(), Duration::ZERO),
            Act::Dies => return Err(io::Error::other("the runtime died").into()),
        };
        let (stderr, files, wall) = (Vec::new(), Vec::new(), cpu);
        Ok(Run { ending, stdout, stderr, cpu, wall, peak_bytes: 0, files, fresh, dialogue: None })
    }
}

impl Executor for FakeProgram {
    fn run(&self, job: &Job, _: Start) -> Result<Run> {
        self.act(job, true)
    }
}

impl Runtime for FakeProgram {
    fn serve(&self, job: &Job) -> Result<Run> {
        self.act(job, false)
    }
}

/// Its programs, by the names of their sources.
pub struct FakeMachine(pub HashMap<&'static str, FakeProgram>);

impl Machine for FakeMachine {
    fn language(&self, _: &Source) -> Result<String> {
        Ok("fake".into())
    }

    fn label(&self, source: &Source) -> Result<String> {
        self.language(source)
    }

    fn build(&self, source: &Source, _: Profile) -> Result<Build> {
        Ok(Ok(Arc::new(Program::in_place(source))))
    }

    fn executors(
        &self,
        Invocation { program, .. }: Invocation,
        _: Option<Invocation>,
    ) -> Result<Executors> {
        let fake = &self.0[program.source.short_name().as_str()];
        Ok((Box::new(fake.clone()), Some(Box::new(fake.clone()))))
    }

    fn remembered(&self, _: &[&[u8]], make: &mut dyn FnMut() -> Result<String>) -> Result<String> {
        make()
    }

    fn is_guarded(&self) -> bool {
        true
    }

    fn lost_a_build(&self) -> bool {
        false
    }
}
