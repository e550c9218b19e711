//! `check --watch`

use std::fs;
use std::io::{BufRead, BufReader};

use crate::running::{eventually, press_ctrl_c, start};
use crate::workspace::{SUM_C, Workspace};

#[test]
fn each_save_is_checked_and_a_newer_one_drops_the_run_under_way() {
    let workspace = Workspace::with_sums();
    let save = |name: &str, text: &str| {
        let draft = workspace.write("draft", text).path("draft");
        // Wine replaces no file while it is being read.
        eventually(|| fs::rename(&draft, workspace.path(name)).is_ok());
    };
    save("sol.c", &SUM_C.replace("a + b", "a - b"));
    let mut command =
        workspace.command("check sol.c -p sum --watch --json --time-limit 200 --no-guard");
    let mut banrye = start(&mut command);
    let mut lines = BufReader::new(banrye.stdout.take().unwrap()).lines();
    let mut verdict = || {
        serde_json::from_str::<serde_json::Value>(&lines.next().unwrap().unwrap()).unwrap()["verdict"].clone()
    };
    assert_eq!(verdict(), "WA");

    let (mark, ended) = (workspace.path("started"), workspace.path("ended"));
    let waits = format!("{{ fopen({mark:?}, \"w\"); sleep(100); fopen({ended:?}, \"w\");");
    save("sol.c", &format!("#include <unistd.h>\n{}", SUM_C.replacen('{', &waits, 1)));
    eventually(|| mark.exists());
    save("sol.c", SUM_C);
    assert_eq!(verdict(), "AC");
    assert!(!ended.exists(), "the run under way was waited for");

    save("sum/test/1.out", "4");
    assert_eq!(verdict(), "WA");
    press_ctrl_c(&banrye);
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
    #[cfg(unix)]
    std::os::unix::fs::symlink("real/sol.c", workspace.path("link.c")).unwrap();
    let ways = [("", "real/sol.c", "sum"), ("", "link.c", "sum"), ("real", "sol.c", "../sum")];
    // Windows lets no user make a link, or remove the folder that a process works in.
    for (within, source, tests) in ways.into_iter().take(if cfg!(windows) { 1 } else { 3 }) {
        lay("real", "a + b");
        let mut command = workspace.command(&format!("check {source} -p {tests} --watch --json"));
        let mut banrye = start(command.current_dir(workspace.path(within)));
        let mut lines = BufReader::new(banrye.stdout.take().unwrap()).lines().map(Result::unwrap);
        // While the file is missing, a check says so.
        let mut hears = |verdict: &str| lines.any(|line| line.contains(&format!("\"{verdict}\"")));
        assert!(hears("AC"));
        for (sum, verdict) in [("a - b", "WA"), ("b + a", "AC")] {
            lay("real", sum);
            assert!(hears(verdict));
        }
        press_ctrl_c(&banrye);
        assert_eq!(banrye.wait().unwrap().code(), Some(130));
    }
}
