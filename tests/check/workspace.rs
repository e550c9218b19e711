//! A folder to work in, with its own temporary and configuration folders.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::Value;
use tempfile::TempDir;

use crate::left_out::left_out;
use crate::processes;
pub use crate::ran::Ran;

/// Reads two integers and prints their sum.
pub const SUM_C: &str = r#"#include <stdio.h>
int main(void) { long long a, b; scanf("%lld %lld", &a, &b); printf("%lld\n", a + b); }
"#;

/// A checker that wants the output to be the answer, byte for byte.
pub const SAME_C: &str = r#"#include <stdio.h>
int main(int count, char **files) { FILE *given = fopen(files[2], "rb"), *right = fopen(files[3], "rb");
    for (int byte; (byte = getc(given)) == getc(right);) if (byte == EOF) return 0; return 1; }
"#;

/// The variable that names the folder for caches.
pub const CACHE: &str = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" };
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub struct Workspace {
    root: TempDir,
}

impl Workspace {
    pub fn new() -> Self {
        let root = TempDir::with_prefix("workspace").unwrap();
        for folder in ["work", "tmp", "config"] {
            fs::create_dir(root.path().join(folder)).unwrap();
        }
        Self { root }
    }

    /// With the problem "add two numbers": one test in `sum/`, and all that a search needs in `add/`.
    pub fn with_sums() -> Self {
        let workspace = Self::new();
        workspace.write("sum/test/1.in", "1 2\n").write("sum/test/1.out", "3\n");
        workspace.write("add/problem.toml", "input_format = 'input.format'\nreference = 'sum.c'\n");
        workspace.write("add/input.format", "a: 0..1000, b: 0..1000\n").write("add/sum.c", SUM_C);
        workspace
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(native(name))
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, &content).unwrap();
        #[cfg(unix)]
        if content.as_ref().starts_with(b"#!") {
            fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        }
        self
    }

    /// Copies one of the project's folders, so that no run can change it.
    pub fn copy(&self, folder: &str, name: &str) -> &Self {
        let folder = in_project(folder);
        let entries = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
        for file in entries.filter(|entry| entry.file_type().is_file()) {
            let path = Path::new(name).join(file.path().strip_prefix(&folder).unwrap());
            self.write(path.to_str().unwrap(), fs::read(file.path()).unwrap());
        }
        self
    }

    /// Builds a C program without banrye, and gives its file's name.
    pub fn build_plainly(&self, name: &str, code: &str) -> String {
        let (source, program) = (format!("{name}.c"), format!("{name}{EXE_SUFFIX}"));
        let mut gcc = Command::new("gcc");
        gcc.args([&source, "-o", &program]).current_dir(self.write(&source, code).path(""));
        assert!(gcc.status().unwrap().success());
        program
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.path(""))
            .env(CACHE, path::absolute(env!("CARGO_TARGET_TMPDIR")).unwrap())
            .envs(["XDG_CONFIG_HOME", "APPDATA"].map(|it| (it, self.root.path().join("config"))))
            .env("XDG_DATA_HOME", self.root.path().join("data"))
            .envs(["TMPDIR", "TMP"].map(|it| (it, self.root.path().join("tmp"))))
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::null());
        // A console of its own, as a user's has, and in which Ctrl-C reaches it alone.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
        );
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.finish(&mut self.command(line))
    }

    pub fn run_with_input(&self, line: &str, input: &str) -> Ran {
        let stdin = fs::File::open(self.write("../stdin", input).path("../stdin")).unwrap();
        self.finish(self.command(line).stdin(stdin))
    }

    /// Every run in every test must leave nothing behind.
    pub fn finish(&self, command: &mut Command) -> Ran {
        let mut ran = Ran::from(command.output().unwrap());
        if cfg!(not(target_os = "linux")) {
            // Every check there has this note, and tests ask whether one has any other.
            let note = Regex::new(r"(?m)^.*(without the guard|보호 장치 없이).*\n( .*\n)*");
            ran.stderr = note.unwrap().replace_all(&ran.stderr, "").into_owned();
        }
        assert!(self.is_tidy(), "files or processes were left behind by {command:?}");
        ran
    }

    /// The JSON of `check` with these arguments, and its exit code as `exit`.
    pub fn check(&self, arguments: &str) -> Value {
        self.report("check", arguments)
    }

    /// As [`Self::check`].
    pub fn why(&self, arguments: &str) -> Value {
        self.report("why", arguments)
    }

    fn report(&self, command: &str, arguments: &str) -> Value {
        let ran = self.run(&format!("{command} --json {arguments}"));
        let mut report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        report["exit"] = ran.code.into();
        report["stderr"] = ran.stderr.into();
        report
    }

    pub fn is_tidy(&self) -> bool {
        // Asked once, or a machine that cannot look would say so after each of a thousand runs.
        // On Windows a process keeps the folder that it works in from being removed.
        static CAN_LOOK: LazyLock<bool> = LazyLock::new(|| {
            !cfg!(windows) && processes::are_visible("whether any run leaves a process behind")
        });
        fs::read_dir(self.root.path().join("tmp")).unwrap().next().is_none()
            && (!*CAN_LOOK || self.processes().is_empty())
    }

    /// The id and name of each process that works in one of this workspace's scratch folders.
    pub fn processes(&self) -> Vec<(u32, String)> {
        processes::working_in(&self.root.path().join("tmp"))
    }
}

#[track_caller]
pub fn assert_verdict(report: &Value, verdict: &str) {
    assert_eq!(report["verdict"], verdict, "{report:#}");
    assert_eq!(report["exit"], i32::from(verdict != "AC"), "{report:#}");
}

#[track_caller]
pub fn assert_fault(report: &Value, exit: i32, kind: &str) {
    assert_eq!(
        (&report["exit"], &report["error"]["kind"]),
        (&exit.into(), &kind.into()),
        "{report:#}"
    );
    assert!(report["verdict"].is_null());
}

#[track_caller]
pub fn assert_has(text: &Value, part: &str) {
    let has = |text: &str| text.contains(part) || text.contains(&native(part));
    assert!(text.as_str().is_some_and(has), "no {part:?} in {text}");
}

/// Those of a report's findings.
/// On one line, wherever a terminal's width has broken it.
pub fn unwrapped(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

pub fn ids(report: &Value) -> Vec<&str> {
    report["findings"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect()
}

/// Whether this machine can run a source file. One that it cannot is named, and fails under CI.
pub fn can_run(file: impl AsRef<Path>) -> bool {
    let file = file.as_ref();
    let tool = match file.extension().unwrap().to_str().unwrap() {
        "c" => "gcc",
        "cc" | "cpp" => "g++",
        "java" => "javac",
        "kt" => "kotlinc",
        "py" => PYTHON,
        "js" | "cjs" | "mjs" => "node",
        "cs" => "mcs",
        "rs" => "rustc",
        "go" => "go",
        other => panic!("no language has the extension {other}"),
    };
    has_for(&file.file_name().unwrap().to_string_lossy(), tool)
}

/// Whether a tool is installed. One that is not is named, and fails under CI.
pub fn has(tool: &str) -> bool {
    has_for(&format!("what needs {tool}"), tool)
}

fn has_for(what: &str, tool: &str) -> bool {
    let found = which::which(tool).is_ok();
    if !found {
        left_out(what, &format!("{tool} is not installed"));
    }
    found
}

/// Whether this is anything but Wine, which cannot show `what`. If not, it is named.
pub fn is_real(what: &str) -> bool {
    let is_wine = cfg!(windows) && std::env::var_os("WINEHOMEDIR").is_some();
    if is_wine {
        left_out(what, "this is Wine");
    }
    !is_wine
}

/// Whether this is not Windows, which lacks what `what` needs. If it is, `what` is named.
pub fn is_unix(what: &str) -> bool {
    if cfg!(windows) {
        left_out(what, "this is Windows");
    }
    cfg!(unix)
}

/// With this system's separator.
pub fn native(path: &str) -> String {
    path.replace('/', path::MAIN_SEPARATOR_STR)
}

pub fn in_project(path: &str) -> PathBuf {
    path::absolute(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// A path as one word of a line for [`Workspace::command`].
pub fn quoted(path: &Path) -> String {
    shlex::try_quote(path.to_str().unwrap()).unwrap().into_owned()
}
