//! Where programs are built and run. Tests of the stages put a fake in its place.

use std::sync::Arc;
use std::time::Instant;

use banrye_base::clock::Clock;
use banrye_base::fault::Result;
use banrye_base::stamp::Stamp;
use banrye_base::text::Message;
use banrye_code::signature::Reading;

use super::build::{Build, Builder, CacheState, Profile};
use super::built::Program;
use super::driver::Calling;
use super::executor::{Executor, Fresh, Pair, Runtime, Servers, Speakers};
use super::invocation::Invocation;
use super::source::Source;
use crate::process::{Cancel, HAS_WARM_DIALOGUES, guard_gap, guards_files};

pub trait Machine: Sync {
    fn clock(&self) -> &Arc<dyn Clock>;

    /// The id of the source's language.
    fn language(&self, source: &Source) -> Result<String>;

    /// Its language with the version that is here, as in "Java 17".
    fn label(&self, source: &Source) -> Result<String>;

    /// What a judge of functions would call in it. None if none takes its language.
    fn reading(&self, source: &Source) -> Result<Option<Reading>>;

    fn build(&self, source: &Source, profile: Profile, cancel: &Cancel) -> Result<Build>;

    /// The same program with counters. None if it cannot have them.
    fn counted(&self, program: &Program, cancel: &Cancel) -> Result<Option<Arc<Program>>>;

    /// What runs the program fresh, and its warm runtime if it has one. With an interactor, each
    /// run is a dialogue.
    fn executors(
        &self,
        program: Invocation,
        interactor: Option<Invocation>,
        cancel: &Cancel,
    ) -> Result<Executors>;

    /// The text that `make` gave for this key, now or in an earlier run of this very build of
    /// banrye, since another's `make` may give another. An error is not kept.
    fn remembered(&self, key: &[&[u8]], make: &mut dyn FnMut() -> Result<String>)
    -> Result<String>;

    /// Whether programs are kept from writing outside their scratch folder.
    fn is_guarded(&self) -> bool;

    /// What the guard was asked to do here, and cannot.
    fn guard_gap(&self) -> Option<Message>;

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
    clock: Arc<dyn Clock>,
    guarded: bool,
}

impl LocalMachine {
    pub fn open(isolation: Isolation, cancel: &Cancel) -> Result<Self> {
        let builder = Builder::open(!isolation.fresh_only, cancel)?;
        let clock = Arc::new(Instant::now());
        Ok(Self { builder, clock, guarded: isolation.guarded })
    }

    pub fn cache(&self) -> CacheState {
        self.builder.cache.state()
    }

    /// In a warm pair, a side that has no warm runtime is fresh.
    fn pairs(&self, sides: [Invocation; 2], cancel: &Cancel) -> Result<Executors> {
        let pair = |is_warm: bool| -> Result<_> {
            let [solution, interactor] = sides.map(|side| -> Result<_> {
                Ok(match side.warm_launch(self.guarded)?.filter(|_| is_warm) {
                    Some((launch, extra_bytes)) => Speakers::new(launch, Some(extra_bytes)),
                    None => Speakers::new(side.fresh_launch(self.guarded)?, None),
                })
            });
            Ok(Box::new(Pair::new(solution?, interactor?, cancel)))
        };
        let is_warm =
            HAS_WARM_DIALOGUES && sides.iter().any(|it| it.program.warm_runtime().is_some());
        Ok((pair(false)?, if is_warm { Some(pair(true)?) } else { None }))
    }
}

impl Machine for LocalMachine {
    fn clock(&self) -> &Arc<dyn Clock> {
        &self.clock
    }

    fn language(&self, source: &Source) -> Result<String> {
        Ok(source.language(&self.builder.languages)?.id.clone())
    }

    fn label(&self, source: &Source) -> Result<String> {
        let toolchain = self.builder.toolchain(source)?;
        let words = [Some(&toolchain.language.name), toolchain.version.as_ref()];
        Ok(words.into_iter().flatten().cloned().collect::<Vec<_>>().join(" "))
    }

    fn reading(&self, source: &Source) -> Result<Option<Reading>> {
        source.reading(&self.builder.languages)
    }

    fn build(&self, source: &Source, profile: Profile, cancel: &Cancel) -> Result<Build> {
        Ok(self.builder.build(source, profile, cancel)?.map(Arc::new))
    }

    fn counted(&self, program: &Program, cancel: &Cancel) -> Result<Option<Arc<Program>>> {
        let Some(source) = program.counted_source() else { return Ok(None) };
        Ok(self.build(&source, Profile::Counted, cancel)?.ok())
    }

    fn executors(
        &self,
        program: Invocation,
        interactor: Option<Invocation>,
        cancel: &Cancel,
    ) -> Result<Executors> {
        if let Some(interactor) = interactor {
            return self.pairs([program, interactor], cancel);
        }
        // Opening a file anew may erase it, so such a program prints to a pipe. A warm runtime
        // has only a file.
        let pipes_stdout = program.program.names_stdout();
        let fresh = Fresh::new(program.fresh_launch(self.guarded)?, pipes_stdout, cancel);
        let warm = program.warm_launch(self.guarded)?.filter(|_| !pipes_stdout);
        let servers = warm.map(|(launch, extra_bytes)| Servers::new(launch, extra_bytes, cancel));
        Ok(match program.program.driver() {
            Some(driver) => (
                Box::new(Calling::new(driver, fresh)),
                servers.map(|it| Box::new(Calling::new(driver, it)) as _),
            ),
            None => (Box::new(fresh), servers.map(|it| Box::new(it) as _)),
        })
    }

    fn remembered(
        &self,
        key: &[&[u8]],
        make: &mut dyn FnMut() -> Result<String>,
    ) -> Result<String> {
        let program = std::env::current_exe()?;
        let maker = format!("{program:?} {:?}", Stamp::of(&program));
        self.builder.cache.text(&[key, &[maker.as_bytes()]].concat(), make)
    }

    fn is_guarded(&self) -> bool {
        self.guarded && guards_files()
    }

    fn guard_gap(&self) -> Option<Message> {
        self.guarded.then(guard_gap)?
    }

    fn lost_a_build(&self) -> bool {
        self.builder.cache.take_disturbance()
    }
}
