//! What a program may not do, and that nothing outlives a check.

use std::net::TcpListener;
use std::process::{Child, Stdio};

use crate::left_out::left_out;
use crate::processes;
use crate::running::{eventually, signal};
use crate::verdicts::judge_c;
use crate::workspace::{Ran, SUM_C, Workspace, assert_verdict};

/// Each attempt prints the right answer only if it is refused.
#[test]
fn a_program_changes_nothing_outside_its_scratch_folder_and_opens_no_socket() {
    let workspace = Workspace::with_sums();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, notes) = (listener.local_addr().unwrap().port(), workspace.path("notes"));
    let address =
        format!("&(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}");
    for (part, attempt) in [
        ("Landlock", format!("fopen({notes:?}, \"w\") != NULL")),
        ("Landlock", format!("unlink({notes:?}) == 0")),
        ("seccomp", format!("chmod({notes:?}, 0600) == 0")),
        (
            "seccomp",
            format!("connect(socket(AF_INET, SOCK_STREAM, 0), (void *){address}, 16) == 0"),
        ),
    ] {
        let body = format!("puts({attempt} ? \"done\" : \"3\");");
        let guarded = judge_c(workspace.write("notes", "mine"), &body, "");
        let notice = guarded["stderr"].as_str().unwrap();
        if notice.contains("This kernel has") && notice.contains(part) {
            left_out(&format!("refusing `{attempt}`"), &format!("the kernel has no {part}"));
            continue;
        }
        assert_verdict(&guarded, "AC");
        assert_eq!(workspace.read("notes"), "mine");
        assert_verdict(&judge_c(&workspace, &body, "--no-guard"), "WA");
    }
}

#[test]
fn the_scratch_folder_can_be_written_and_is_empty_for_every_run() {
    let workspace = Workspace::with_sums();
    let once = r#"{ if (!fopen("seen", "wx") || mkdir("locked", 0)) return 1;"#;
    workspace.write("sol.c", format!("#include <sys/stat.h>\n{}", SUM_C.replacen('{', once, 1)));
    assert_verdict(&workspace.check("sol.c -p add --cases 20"), "AC");
}

/// The workspace itself looks for left-over processes after every run.
#[test]
fn children_end_with_the_run_even_after_setsid() {
    if !processes::are_visible("children that outlive a run") {
        return;
    }
    let workspace = Workspace::with_sums();
    let daemon = "if (fork() == 0) { setsid(); if (fork() == 0) sleep(40); _exit(0); }";
    assert_verdict(&judge_c(&workspace, &format!("{daemon} puts(\"3\");"), ""), "AC");
    assert_verdict(
        &judge_c(&workspace, &format!("{daemon} sleep(40);"), "--time-limit 0.1"),
        "TLE",
    );
    workspace.write(
        "sol.c",
        format!("#include <unistd.h>\n{}", SUM_C.replacen('{', &format!("{{ {daemon}"), 1)),
    );
    assert_verdict(&workspace.check("sol.c -p add --cases 20"), "AC");
}

fn start(workspace: &Workspace, line: &str) -> Child {
    workspace.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn nothing_is_left_after_ctrl_c_or_even_a_kill() {
    if !processes::are_visible("what a signal leaves behind") {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write(
        "sol.c",
        "#include <unistd.h>\nint main(void) { if (fork() == 0) setsid(); sleep(100); }",
    );
    for (name, code) in [("INT", Some(130)), ("KILL", None)] {
        let mut banrye = start(&workspace, "check sol.c -p sum --time-limit 100");
        eventually(|| {
            workspace.processes().iter().filter(|(_, name)| name == "program").count() == 2
        });
        signal(name, banrye.id());
        assert_eq!(banrye.wait().unwrap().code(), code);
        assert!(code.is_none() || workspace.is_tidy());
        eventually(|| workspace.is_tidy());
    }
}

#[test]
fn ctrl_c_while_shrinking_prints_the_best_so_far() {
    let workspace = Workspace::with_sums();
    let mark = workspace.path("shrinking");
    let body = format!(
        "if (a != 900) {{ fopen({mark:?}, \"w\"); usleep(200000); }} printf(\"%lld\", a + b + (a > 3))"
    );
    workspace.write(
        "sol.c",
        format!("#include <unistd.h>\n{}", SUM_C.replace(r#"printf("%lld\n", a + b)"#, &body)),
    );
    workspace.write("big.in", "900 900\n");
    let banrye =
        start(&workspace, "check sol.c -p add --input big.in --no-guard --shrink-time 100");
    eventually(|| mark.exists());
    signal("INT", banrye.id());
    let ran = Ran::from(banrye.wait_with_output().unwrap());
    assert_eq!(ran.code, 130);
    assert!(workspace.is_tidy());
    assert!(
        ran.stdout.contains("Wrong answer") && ran.stdout.contains("the smallest found"),
        "{}",
        ran.stdout
    );
}

/// The solution itself sends the signal, so that it comes in the middle of the search on a machine
/// of any speed. Only in a warm run is its parent the same program.
#[test]
fn a_warm_runtime_that_dies_or_hangs_is_replaced() {
    const BEFORE: usize = 50;
    if !processes::are_visible("replacing a warm runtime") {
        return;
    }
    for name in ["SIGKILL", "SIGSTOP"] {
        let workspace = Workspace::with_sums();
        let log = workspace.path("log");
        let note_parent = format!(
            r#"{{ int parent = getppid(); char path[99]; struct stat theirs, own;
            sprintf(path, "/proc/%d/exe", parent); stat("/proc/self/exe", &own);
            if (stat(path, &theirs) == 0 && theirs.st_dev == own.st_dev && theirs.st_ino == own.st_ino) {{
                FILE *log = fopen({log:?}, "a"); int width = fprintf(log, "%9d\n", parent); fflush(log);
                if (ftell(log) == {BEFORE} * width) kill(parent, {name});
                fclose(log); }}"#
        );
        let headers = "#include <signal.h>\n#include <sys/stat.h>\n#include <unistd.h>\n";
        workspace.write("sol.c", format!("{headers}{}", SUM_C.replacen('{', &note_parent, 1)));
        let report =
            workspace.check("sol.c -p add --cases 200 --jobs 1 --time-limit 0.5 --no-guard");
        assert_verdict(&report, "AC");
        assert_eq!(report["search"]["cases"], 200);

        let log = workspace.read("log");
        let parents: Vec<&str> = log.lines().collect();
        let (old, new) = (parents[BEFORE - 1], parents[BEFORE]);
        assert!(!parents[BEFORE..].contains(&old), "{name}\n{log}");
        assert!(parents.iter().filter(|&&parent| parent == new).count() > 100, "{name}\n{log}");
    }
}
