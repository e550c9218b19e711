//! A machine whose programs are closures, for testing the stages without processes. Its clock moves
//! by what each run says it took, so no test waits, and none rests on the speed of a real one.

use std::collections::HashMap;
use std::fmt::Display;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use banrye_base::clock::{Clock, FakeClock};
use banrye_base::fault::Result;
use banrye_base::text::Message;
use banrye_code::signature::Reading;
use parking_lot::Mutex;

use super::build::{Build, Profile};
use super::built::Program;
use super::executor::{Executor, Runtime, Start};
use super::invocation::Invocation;
use super::machine::{Executors, Machine};
use super::source::Source;
use crate::process::{Cancel, Ending, Job, Run};

/// What a run costs beside its program's own time.
const FRESH_START: Duration = Duration::from_millis(2);
const WARM_START: Duration = Duration::from_micros(500);

/// One run, as its program sees it.
pub struct Call<'a> {
    pub job: &'a Job<'a>,
    pub fresh: bool,
}

impl Call<'_> {
    pub fn input(&self) -> &str {
        str::from_utf8(self.job.input).expect("a test's input is text")
    }

    /// The words of the input, which must all be numbers.
    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        self.input().split_ascii_whitespace().map(|it| it.parse().expect("it is a number"))
    }

    /// The first of them.
    pub fn number(&self) -> u64 {
        self.numbers().next().expect("the input is not empty")
    }
}

/// What a program does, if its limits let it.
pub struct Act {
    /// None if it takes its runtime with it.
    ending: Option<Ending>,
    stdout: String,
    stderr: String,
    cpu: Duration,
    peak_bytes: u64,
}

impl Act {
    pub const KILLS_ITS_RUNTIME: Self = Self {
        ending: None,
        stdout: String::new(),
        stderr: String::new(),
        cpu: Duration::ZERO,
        peak_bytes: 0,
    };

    pub fn after(self, cpu: Duration) -> Self {
        Self { cpu, ..self }
    }

    /// As a counted build does, whose `comparisons` are each at a site of its own.
    pub fn counting(self, steps: u64, comparisons: &[[u64; 2]]) -> Self {
        let (mut branches, mut nearest) = (String::new(), String::new());
        for (site, [left, right]) in comparisons.iter().enumerate() {
            branches += &format!(" {} 1", 4 * site + (left.cmp(right) as i8 + 1) as usize);
            nearest.extend((left != right).then(|| format!(" {site} {left} {right}")));
        }
        Self { stderr: format!("\nbanrye-counts {steps} 0;{branches};{nearest}\n"), ..self }
    }

    pub fn using(self, peak_bytes: u64) -> Self {
        Self { peak_bytes, ..self }
    }
}

/// On a line.
pub fn prints(output: impl Display) -> Act {
    Act { stdout: format!("{output}\n"), ..ends(Ending::Exited(0)) }
}

pub fn ends(ending: Ending) -> Act {
    Act { ending: Some(ending), ..Act::KILLS_ITS_RUNTIME }
}

pub fn hangs() -> Act {
    ends(Ending::Exited(0)).after(Duration::MAX)
}

#[derive(Clone)]
pub struct FakeProgram(pub Arc<dyn Fn(&Call) -> Act + Send + Sync>);

impl FakeProgram {
    pub fn new(act: impl Fn(&Call) -> Act + Send + Sync + 'static) -> Self {
        Self(Arc::new(act))
    }
}

pub(super) struct Started(FakeProgram, Arc<dyn Clock>);

impl Started {
    fn act(&self, job: &Job, fresh: bool) -> Result<Run> {
        let (Act { ending, stdout, stderr, cpu, peak_bytes }, limits) =
            (self.0.0(&Call { job, fresh }), job.limits);
        let (ending, stdout) = match ending.ok_or(io::Error::other("the runtime died"))? {
            _ if cpu > limits.cpu => (Ending::OverCpuTime, Vec::new()),
            _ if peak_bytes > limits.memory_bytes => (Ending::OverMemory, Vec::new()),
            ending => (ending, stdout.into_bytes()),
        };
        let (stderr, files, cpu) = (stderr.into_bytes(), Vec::new(), cpu.min(limits.cpu));
        self.1.sleep(cpu + if fresh { FRESH_START } else { WARM_START });
        let (printed, dialogue) = Default::default();
        Ok(Run {
            ending,
            stdout,
            printed,
            stderr,
            cpu,
            wall: cpu,
            peak_bytes,
            files,
            fresh,
            dialogue,
        })
    }
}

impl Executor for Started {
    fn run(&self, job: &Job, _: Start) -> Result<Run> {
        self.act(job, true)
    }
}

impl Runtime for Started {
    fn serve(&self, job: &Job) -> Result<Run> {
        self.act(job, false)
    }
}

pub struct FakeMachine {
    /// By the names of their sources.
    pub programs: HashMap<&'static str, FakeProgram>,
    clock: Arc<dyn Clock>,
    texts: Mutex<HashMap<Vec<u8>, String>>,
}

impl Default for FakeMachine {
    fn default() -> Self {
        Self {
            programs: HashMap::new(),
            clock: Arc::new(FakeClock::default()),
            texts: Mutex::default(),
        }
    }
}

impl FakeMachine {
    pub(super) fn started(&self, program: FakeProgram) -> Started {
        Started(program, self.clock.clone())
    }
}

impl Machine for FakeMachine {
    fn clock(&self) -> &Arc<dyn Clock> {
        &self.clock
    }

    fn language(&self, _: &Source) -> Result<String> {
        Ok("fake".into())
    }

    fn label(&self, source: &Source) -> Result<String> {
        self.language(source)
    }

    fn reading(&self, _: &Source) -> Result<Option<Reading>> {
        Ok(None)
    }

    fn build(&self, source: &Source, _: Profile, _: &Cancel) -> Result<Build> {
        Ok(Ok(Arc::new(Program::in_place(source))))
    }

    /// That of `solution` is the program `counted solution`.
    fn counted(&self, program: &Program, _: &Cancel) -> Result<Option<Arc<Program>>> {
        let name = format!("counted {}", program.source.short_name());
        let program = Arc::new(Program::in_place(&Source::new(&name)));
        Ok(self.programs.contains_key(&*name).then_some(program))
    }

    fn executors(
        &self,
        Invocation { program, .. }: Invocation,
        _: Option<Invocation>,
        _: &Cancel,
    ) -> Result<Executors> {
        let started =
            || Box::new(self.started(self.programs[&*program.source.short_name()].clone()));
        Ok((started(), Some(started())))
    }

    fn remembered(
        &self,
        key: &[&[u8]],
        make: &mut dyn FnMut() -> Result<String>,
    ) -> Result<String> {
        let known = self.texts.lock().get(&key.concat()).cloned();
        known
            .map_or_else(make, Ok)
            .inspect(|text| drop(self.texts.lock().insert(key.concat(), text.clone())))
    }

    fn is_guarded(&self) -> bool {
        true
    }

    fn guard_gap(&self) -> Option<Message> {
        None
    }

    fn lost_a_build(&self) -> bool {
        false
    }
}
