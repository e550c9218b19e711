//! The command line: arguments in, an exit code out. Each command has its own file.

mod console;
mod locale;

use std::process::ExitCode;

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let _console = console::Console { locale: locale::chosen() };
    ExitCode::SUCCESS
}
