//! `--watch`: checks again at every save.
//!
//! It looks at each file by its path, a few times a second. The system's notices follow a folder
//! rather than its name, so they fall silent once an editor or `git` has made that folder anew.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::thread::{self, sleep};
use std::time::Duration;

use banrye_base::fault::{Kind, Result};
use banrye_base::stamp::Stamp;
use banrye_base::text::message;
use banrye_engine::check::Plan;
use banrye_exec::process::Cancel;
use banrye_exec::program::Source;

use super::Command;

/// One save is often several writes, so this is also how long files must stay as they are.
const LOOK_EVERY: Duration = Duration::from_millis(100);

pub fn run(command: &Command, mut plan: Result<Plan>) -> Result<u8> {
    let (arguments, console) = (&command.arguments, command.console);
    for source in &command.sources {
        // No save mends a mistake in the call.
        command
            .problem
            .problem_of(source)
            .err()
            .filter(|it| it.kind == Kind::Usage)
            .map_or(Ok(()), Err)?;
    }
    let given_files: Vec<&PathBuf> = arguments.input.iter().chain(&arguments.expected).collect();
    let here = std::env::current_dir()?;
    // It only grows: a problem that a save has broken no longer says which files are its own.
    let mut files: BTreeSet<PathBuf> = given_files.iter().map(|path| here.join(path)).collect();
    loop {
        let named = command.sources.iter().flat_map(|source| files_of(command, source));
        files.extend(named.map(|path| here.join(path)));
        let (outdated, before) = (command.quit.child(), look_at(&files));
        if given_files.iter().all(|path| path.is_file()) {
            plan = arguments.plan(command.editing, console);
        }
        thread::scope(|scope| {
            scope.spawn(|| cancel_at_a_change(&files, &before, &outdated));
            let checked = command.check_all(&plan, &outdated).inspect_err(|_| outdated.cancel());
            if !outdated.is_cancelled() {
                console.note(&message!(
                    "Watching for changes. Save to check again; Ctrl-C to quit.",
                    "파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요."
                ));
            }
            checked
        })?;
        await_calm(&files, &command.quit);
        if command.quit.is_cancelled() {
            return Ok(Kind::Interrupted.exit_code());
        }
        if !arguments.json {
            command.print("\n")?;
        }
        // Our own folder may be one that was made anew. While it is missing, the check says so.
        let _ = std::env::set_current_dir(&here);
    }
}

fn files_of(command: &Command, source: &Source) -> Vec<PathBuf> {
    let mut files = match command.problem.problem_of(source) {
        Ok(problem) => problem.files(),
        Err(fault) => fault.file.iter().map(PathBuf::from).collect(),
    };
    files.extend(source.files());
    files
}

/// A program may be a folder.
fn look_at(files: &BTreeSet<PathBuf>) -> Vec<Stamp> {
    let stamps = |path: &PathBuf| match path.is_dir() {
        true => Source::new(path).files_within().map(|file| Stamp::of(&file)).collect(),
        false => vec![Stamp::of(path)],
    };
    files.iter().flat_map(stamps).collect()
}

fn cancel_at_a_change(files: &BTreeSet<PathBuf>, before: &[Stamp], outdated: &Cancel) {
    while !outdated.is_cancelled() && look_at(files) == before {
        sleep(LOOK_EVERY);
    }
    outdated.cancel();
}

fn await_calm(files: &BTreeSet<PathBuf>, quit: &Cancel) {
    let mut seen = look_at(files);
    while !quit.is_cancelled() {
        sleep(LOOK_EVERY);
        let now = look_at(files);
        if std::mem::replace(&mut seen, now) == seen {
            return;
        }
    }
}
