//! From a built program to the command that starts it.

use std::ffi::OsString;
use std::path;

use banrye_base::fault::Result;

use super::build::{Blanks, Entry, PROGRAM_FILE, Profile};
use super::built::Program;
use super::family::Wrapper;
use crate::process::{Launch, MIB, NEEDED_VARIABLES};

/// Node.js is told that it has half of this. A deep stack counts against the memory limit anyway.
const LEAST_STACK: u64 = 128 * MIB;
/// Leaks are no fault in a solution, and looking for them needs rights that it lacks. An
/// abort gets a stack trace, which names the line behind a failed check in the library.
const SANITIZER_OPTIONS: (&str, &str) =
    ("ASAN_OPTIONS", "detect_leaks=0:allocator_may_return_null=1:handle_abort=1");

/// How a program is to be started.
#[derive(Clone, Copy)]
pub struct Invocation<'a> {
    pub program: &'a Program,
    pub arguments: &'a [String],
    pub memory_mb: u64,
}

impl Invocation<'_> {
    pub(super) fn fresh_launch(self, guarded: bool) -> Result<Launch> {
        let Program { wrapper, profile, entry, source, .. } = self.program;
        if let Some(profiler) = wrapper.as_ref().filter(|_| *profile == Profile::Sampled) {
            return self.wrapped_launch(profiler, guarded);
        }
        let is_sanitized = *profile == Profile::Sanitized || source.asks_for_sanitizers();
        let options = is_sanitized.then_some(SANITIZER_OPTIONS);
        self.launch(&self.program.language().run, entry.as_ref(), options.as_slice(), guarded)
    }

    /// With the memory that the runtime needs for itself. None if the program has none.
    pub(super) fn warm_launch(self, guarded: bool) -> Result<Option<(Launch, u64)>> {
        let launch = |warm: &Wrapper| Ok((self.wrapped_launch(warm, guarded)?, warm.extra_bytes));
        self.program.warm_runtime().map(launch).transpose()
    }

    fn wrapped_launch(self, wrapper: &Wrapper, guarded: bool) -> Result<Launch> {
        let entry = if wrapper.replaces_program {
            Some(&wrapper.entry)
        } else {
            self.program.entry.as_ref()
        };
        self.launch(&wrapper.run, entry, wrapper.environment, guarded)
    }

    fn launch(
        self,
        template: &[String],
        entry: Option<&Entry>,
        variables: &[(&str, &str)],
        guarded: bool,
    ) -> Result<Launch> {
        let Self { program, arguments, memory_mb } = self;
        let Program { source, staged, toolchain, adapter, .. } = program;
        let folder = entry.map_or(source.folder(), |entry| &entry.folder);
        let start = staged.start.as_ref().or(staged.sources.first());
        let blanks = Blanks {
            folder,
            program: match entry {
                Some(_) => folder.join(PROGRAM_FILE),
                None => path::absolute(&source.path)?,
            },
            sources: Vec::from_iter(start.map(|name| folder.join(name))),
            class: &staged.main_class,
            memory_mb,
        };
        let mut command = toolchain.located(blanks.fill(template))?;
        let is_program = |word: &String| word == "{source}" || word == "{class}";
        if let Some(at) = program.language().run.iter().position(is_program) {
            command.splice(at..at, adapter.words.iter().cloned());
        }
        if let Some(runtime) = &adapter.runtime {
            command[0] = runtime.into();
        }
        command.extend(arguments.iter().map(OsString::from));
        let passed_on = NEEDED_VARIABLES
            .iter()
            .filter_map(|&name| Some((name.into(), std::env::var_os(name)?)));
        let environment = (passed_on.chain(toolchain.own_environment()))
            .chain(variables.iter().map(|&(name, value)| (name.into(), value.into())))
            .collect();
        let stack_bytes = Some((memory_mb * MIB).max(LEAST_STACK));
        let runtime_bytes = toolchain.runtime_bytes;
        Ok(Launch { command, environment, build_folder: None, guarded, stack_bytes, runtime_bytes })
    }
}
