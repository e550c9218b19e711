//! `check --watch`

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::running::{eventually, signal};
use crate::workspace::{SUM_C, Workspace};

#[test]
fn each_save_is_checked_and_a_newer_one_drops_the_run_under_way() {
    let workspace = Workspace::with_sums();
    let save = |name: &str, text: &str| {
        fs::rename(workspace.write("draft", text).path("draft"), workspace.path(name)).unwrap();
    };
    save("sol.c", &SUM_C.replace("a + b", "a - b"));
    let mut command = workspace.command("check sol.c -p sum --watch --json --time-limit 100");
    let mut banrye = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(banrye.stdout.take().unwrap()).lines();
    let mut verdict = || {
        serde_json::from_str::<serde_json::Value>(&lines.next().unwrap().unwrap()).unwrap()["verdict"].clone()
    };
    assert_eq!(verdict(), "WA");

    save("sol.c", "#include <unistd.h>\nint main(void) { sleep(100); }");
    eventually(|| workspace.processes().iter().any(|(_, name)| name == "program"));
    save("sol.c", SUM_C);
    assert_eq!(verdict(), "AC");

    save("sum/test/1.out", "4");
    assert_eq!(verdict(), "WA");
    signal("INT", banrye.id());
    assert_eq!(banrye.wait().unwrap().code(), Some(130));
    assert!(workspace.is_tidy());
}
