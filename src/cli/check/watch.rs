//! `--watch`: checks again at every save.
//!
//! Folders are watched, not files, since many editors save by renaming a new file over the old.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use notify::event::{EventKind, ModifyKind};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::Command;
use crate::check::Plan;
use crate::fault::{Fault, Kind, Result};
use crate::process::{self, Interruption};
use crate::program::local_headers;
use crate::text::message;

/// One save is often several writes.
const SETTLE: Duration = Duration::from_millis(100);
const LOOK_EVERY: Duration = Duration::from_millis(25);

pub fn run(command: &Command, mut plan: Result<Plan>) -> Result<u8> {
    let (arguments, console) = (&command.arguments, command.console);
    let given_files: Vec<PathBuf> =
        arguments.input.iter().chain(&arguments.expected).cloned().collect();
    // It only grows: a problem that a save has broken no longer says which files are its own.
    let mut files: HashSet<PathBuf> = given_files.iter().cloned().collect();
    for source in &command.sources {
        source.metadata()?;
    }
    loop {
        for source in &command.sources {
            files
                .extend([source.path.clone()].into_iter().chain(local_headers(source).into_keys()));
            match command.problem_of(source) {
                Ok(problem) => files.extend(problem.files()),
                Err(fault) if fault.kind == Kind::Usage && source.path.exists() => {
                    return Err(fault);
                }
                Err(fault) => files.extend(fault.file.iter().map(PathBuf::from)),
            }
        }
        let _watcher = watch(&files)?;
        command.check_all(&plan)?;
        if process::interruption().is_none() {
            console.note(&message!(
                "Watching for changes. Save to check again; Ctrl-C to quit.",
                "파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요."
            ));
        }
        while process::interruption().is_none() {
            sleep(LOOK_EVERY);
        }
        sleep(SETTLE);
        if process::take_interruption() == Some(Interruption::Quit) {
            return Ok(Kind::Interrupted.exit_code());
        }
        if !arguments.json {
            command.print("\n")?;
        }
        if given_files.iter().all(|path| path.is_file()) {
            plan = arguments.plan(console);
        }
    }
}

/// Interrupts whatever is running when one of `files` changes, until it is dropped.
fn watch(files: &HashSet<PathBuf>) -> Result<RecommendedWatcher> {
    // A link is watched both where it stands and where it leads.
    let real_paths = |file: &PathBuf| {
        let in_real_folder = || {
            Some(path::absolute(file).ok()?.parent()?.canonicalize().ok()?.join(file.file_name()?))
        };
        [in_real_folder(), file.canonicalize().ok()]
    };
    let files: HashSet<PathBuf> = files.iter().flat_map(real_paths).flatten().collect();
    let folders: HashSet<PathBuf> = (files.iter())
        .filter_map(|file| if file.is_dir() { Some(file.as_path()) } else { file.parent() })
        .map(Path::to_owned)
        .collect();
    let on_event = move |event: notify::Result<Event>| {
        let Ok(event) = event else { return };
        let changes = !matches!(
            event.kind,
            EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_))
        );
        if changes
            && event.paths.iter().flat_map(|path| path.ancestors()).any(|it| files.contains(it))
        {
            process::interrupt(Interruption::Outdated);
        }
    };
    let unwatchable = |error: notify::Error| {
        let message = message!(
            "cannot watch for changes: {error}",
            "파일 변경을 감시할 수 없습니다: {error}"
        );
        Fault::new(Kind::System, message)
    };
    let mut watcher = notify::recommended_watcher(on_event).map_err(unwatchable)?;
    for folder in folders {
        watcher.watch(&folder, RecursiveMode::NonRecursive).map_err(unwatchable)?;
    }
    Ok(watcher)
}
