//! `check --watch`

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::processes;
use crate::running::{eventually, signal};
use crate::workspace::{SUM_C, Workspace};

#[test]
fn each_save_is_checked_and_a_newer_one_drops_the_run_under_way() {
    if !processes::are_visible("--watch") {
        return;
    }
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

#[test]
fn it_goes_on_hearing_after_a_folder_or_a_links_target_is_made_anew() {
    let workspace = Workspace::with_sums();
    let lay = |folder: &str, sum: &str| {
        let _ = fs::remove_dir_all(workspace.path(folder));
        workspace.write(&format!("{folder}/sol.c"), SUM_C.replace("a + b", sum));
    };
    lay("real", "a + b");
    std::os::unix::fs::symlink("real/sol.c", workspace.path("link.c")).unwrap();
    for (within, source, tests) in
        [("", "real/sol.c", "sum"), ("", "link.c", "sum"), ("real", "sol.c", "../sum")]
    {
        lay("real", "a + b");
        let mut command = workspace.command(&format!("check {source} -p {tests} --watch --json"));
        command.current_dir(workspace.path(within)).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut banrye = command.spawn().unwrap();
        let mut lines = BufReader::new(banrye.stdout.take().unwrap()).lines().map(Result::unwrap);
        // While the file is missing, a check says so.
        let mut hears = |verdict: &str| lines.any(|line| line.contains(&format!("\"{verdict}\"")));
        assert!(hears("AC"));
        for (sum, verdict) in [("a - b", "WA"), ("b + a", "AC")] {
            lay("real", sum);
            assert!(hears(verdict));
        }
        signal("INT", banrye.id());
        assert_eq!(banrye.wait().unwrap().code(), Some(130));
    }
}
