//! What a program may not do, and that nothing outlives a check.

use std::net::TcpListener;
use std::process::{Child, Stdio};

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
    for attempt in [
        format!("fopen({notes:?}, \"w\") != NULL"),
        format!("unlink({notes:?}) == 0"),
        format!("chmod({notes:?}, 0600) == 0"),
        format!("connect(socket(AF_INET, SOCK_STREAM, 0), (void *){address}, 16) == 0"),
    ] {
        let body = format!("puts({attempt} ? \"done\" : \"3\");");
        let guarded = judge_c(workspace.write("notes", "mine"), &body, "");
        if guarded["stderr"].as_str().unwrap().contains("This kernel has") {
            return assert!(std::env::var_os("CI").is_none(), "{guarded:#}");
        }
        assert_verdict(&guarded, "AC");
        assert_eq!(workspace.read("notes"), "mine");
        assert_verdict(&judge_c(&workspace, &body, "--no-guard"), "WA");
    }
}

#[test]
fn the_scratch_folder_can_be_written_and_is_empty_for_every_run() {
    let workspace = Workspace::with_sums();
    let once = r#"{ if (!fopen("seen", "wx") || mkdir("locked", 0) || !fopen("/dev/stdout", "a")) return 1;"#;
    workspace.write("sol.c", format!("#include <sys/stat.h>\n{}", SUM_C.replacen('{', once, 1)));
    assert_verdict(&workspace.check("sol.c -p add --cases 20"), "AC");
}

/// The workspace itself looks for left-over processes after every run.
#[test]
fn children_end_with_the_run_even_after_setsid() {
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
    assert!(
        ran.stdout.contains("Wrong answer") && ran.stdout.contains("the smallest found"),
        "{}",
        ran.stdout
    );
}

#[test]
fn a_warm_runtime_that_dies_or_hangs_is_replaced() {
    let workspace = Workspace::with_sums();
    workspace.write("sol.c", SUM_C);
    for name in ["KILL", "STOP"] {
        let banrye =
            start(&workspace, "check sol.c -p add --cases 3000 --jobs 1 --time-limit 0.5 --json");
        // A process that is there at two looks is a fork server, not one of its runs.
        let mut seen = Vec::new();
        eventually(|| {
            let now: Vec<_> =
                workspace.processes().into_iter().filter(|(_, name)| name == "program").collect();
            let lasting = now.iter().find(|process| seen.contains(*process)).map(|&(id, _)| id);
            seen = now;
            lasting.inspect(|&id| signal(name, id)).is_some()
        });
        let ran = Ran::from(banrye.wait_with_output().unwrap());
        assert_eq!(ran.code, 0, "{}{}", ran.stdout, ran.stderr);
    }
}
