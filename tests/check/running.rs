//! For tests that act on a banrye that is still running.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Waits for something that is bound to happen. The bound only keeps a broken test from hanging.
#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn start(command: &mut Command) -> Child {
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[cfg(unix)]
pub fn press_ctrl_c(banrye: &Child) {
    signal("INT", banrye.id());
}

/// Only a process that has joined a console can do it there.
#[cfg(windows)]
pub fn press_ctrl_c(banrye: &Child) {
    let workspace = crate::workspace::Workspace::new();
    let code = format!(
        "#include <windows.h>\nint main(void) {{ FreeConsole(); return !(AttachConsole({})
            && SetConsoleCtrlHandler(0, 1) && GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0)); }}",
        banrye.id()
    );
    assert!(
        Command::new(workspace.path(&workspace.build_plainly("press", &code)))
            .status()
            .unwrap()
            .success()
    );
}

#[cfg(unix)]
pub fn signal(name: &str, process: u32) {
    let kill = ["-c", r#"kill -s "$0" "$1""#, name, &process.to_string()].map(str::to_owned);
    assert!(Command::new("sh").args(kill).status().unwrap().success());
}
