//! What is judged is what the user gave: the input as written, the plain binary, new files.

use crate::programs::{Language, each_language};
use crate::tiers::{Tier, in_tiers};
use crate::workspace::{Workspace, assert_fault, assert_has, assert_verdict, can_run, is_unix};

const ECHO_C: &str = "#include <stdio.h>
int main(void) { for (int c; (c = getchar()) != EOF;) printf(\"%d \", c); }";

#[test]
fn an_input_arrives_as_written_but_for_its_encoding_and_line_ends() {
    let workspace = Workspace::new();
    workspace.write("echo.c", ECHO_C).write("p/in.format", "a: 0..99\nb: 0..99\n");
    for (saved, arrives) in [
        ("007\n+5\n", "007\n+5\n"),
        (" 1 \n\n\t2\n\n\n", " 1 \n\n\t2\n\n\n"),
        ("\u{feff}1 \r\n2", "1 \n2\n"),
    ] {
        let codes: String = arrives.bytes().map(|byte| format!("{byte} ")).collect();
        workspace.write("p/test/1.in", saved).write("p/test/1.out", codes);
        for manifest in ["", "input_format = 'in.format'"] {
            workspace.write("p/problem.toml", manifest);
            assert_verdict(&workspace.check("echo.c -p p --cases 1"), "AC");
            assert_verdict(
                &workspace.check("echo.c -p p --input p/test/1.in --expected p/test/1.out"),
                "AC",
            );
        }
    }
}

#[test]
fn a_failure_that_hangs_on_the_spelling_is_not_shrunk_away_or_called_smallest() {
    let workspace = Workspace::with_sums();
    let octal = crate::workspace::SUM_C.replace("%lld %lld", "%lli %lli");
    let report =
        workspace.write("sol.c", octal).write("in", "010 1\n").check("sol.c -p add --input in");
    assert_verdict(&report, "WA");
    assert_eq!(report["counterexample"]["input"], "010 1\n");
    assert_eq!(report["counterexample"]["smallest"], false);
}

#[test]
#[cfg_attr(windows, ignore = "its program needs fcntl")]
fn errno_is_clear_at_main_and_a_fresh_binary_holds_nothing_of_ours() {
    let workspace = Workspace::with_sums();
    let first =
        "{ if (errno) return 1; int listens = fcntl(3, F_GETFD) != -1 || fcntl(4, F_GETFD) != -1;
        if (listens) return 2;";
    let code = crate::workspace::SUM_C.replacen('{', first, 1);
    workspace.write("sol.c", format!("#include <errno.h>\n#include <fcntl.h>\n{code}"));
    let report = workspace.check("sol.c -p add --cases 30");
    assert_verdict(&report, "AC");
    assert_eq!(report["stderr"], "", "warm runs are to agree");

    let looks = r#"#include <stdio.h>
        #include <stdlib.h>
        int setcontext() __attribute__((weak));
        int main(void) { puts(setcontext || getenv("GLIBC_TUNABLES") || getenv("ASAN_OPTIONS") ? "0" : "3"); }"#;
    // Only a static binary lacks what it does not use.
    if cfg!(target_os = "linux") {
        assert_verdict(&workspace.write("sol.c", looks).check("sol.c -p sum"), "AC");
    }
}

#[test]
#[cfg_attr(windows, ignore = "its program needs fcntl")]
fn each_fresh_run_has_new_files() {
    let workspace = Workspace::with_sums();
    for test in 2..6 {
        workspace
            .write(&format!("sum/test/{test}.in"), "1 2\n")
            .write(&format!("sum/test/{test}.out"), "3\n");
    }
    let spoils = r#"#include <fcntl.h>
        #include <unistd.h>
        int main(void) { for (int fd = 0; fd < 3; fd++) {
                if (fcntl(fd, F_GETFL) & O_NONBLOCK || lseek(fd, 0, SEEK_CUR) > 0) return 1;
                fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK | O_APPEND); }
            return write(1, "3\n", 2) != 2; }"#;
    assert_verdict(&workspace.write("sol.c", spoils).check("sol.c -p sum --jobs 1"), "AC");
}

fn stdin_can_be_read_by_the_relative_paths_that_baekjoon_allows(tier: &Tier) {
    let workspace = Workspace::with_sums();
    each_language(tier, |language| {
        let path = if language.name == "node" { "dev/stdin" } else { "./dev/stdin" };
        let source = language.write(&workspace, "sol", Language::with_input(path));
        let report = workspace.check(&format!("{source} -p add --cases 12"));
        assert_verdict(&report, "AC");
        assert_eq!(report["stderr"], "", "{source}: warm runs are to agree");
    });
}
in_tiers!(stdin_can_be_read_by_the_relative_paths_that_baekjoon_allows);

fn opening_stdout_again_erases_nothing(tier: &Tier) {
    let workspace = Workspace::with_sums();
    workspace.write("sum/test/1.out", "a\nb\n");
    for (name, code) in [
        ("a.c", "#include <stdio.h>\nint main(void) { puts(\"a\"); fflush(0); fputs(\"b\", fopen(\"/dev/stdout\", \"w\")); }"),
        ("a.py", "print('a', flush=True)\nopen('/proc/self/fd/1', 'w').write('b')"),
        ("a.js", "for (const line of ['a\\n', 'b']) require('fs').writeFileSync('/dev/stdout', line);"),
        ("A.java", "class A { public static void main(String[] a) throws Exception { System.out.println('a');
            new java.io.FileOutputStream(\"/dev/fd/1\").write('b'); } }"),
        ("a.rs", "fn main() { println!(\"a\"); std::fs::write(\"/dev/stdout\", \"b\").unwrap(); }"),
    ] {
        if tier.takes(name) {
            assert_verdict(&workspace.write(name, code).check(&format!("{name} -p sum")), "AC");
        }
    }
    if !tier.is_quick() || !is_unix("shell scripts") {
        return;
    }
    workspace.write("script", "#!/bin/sh\necho a > /dev/stdout\necho b > /dev/stdout\n");
    assert_verdict(&workspace.check("script -p sum"), "AC");
}
in_tiers!(opening_stdout_again_erases_nothing);

#[cfg(unix)]
#[test]
#[ignore = "a long run"]
fn a_flood_through_a_reopened_stdout_is_cut_off() {
    let workspace = Workspace::with_sums();
    workspace.write("flood", "#!/bin/sh\nhead -c 200000000 /dev/zero > /dev/stdout\n");
    assert_verdict(&workspace.check("flood -p sum --time-limit 30"), "OLE");
}

#[test]
fn node_loses_no_output_when_it_exits_at_once() {
    let workspace = Workspace::with_sums();
    workspace.write("sum/test/1.out", "7\n".repeat(1_000_000));
    if can_run("a.js") {
        workspace.write("a.js", "console.log('7\\n'.repeat(1e6)); process.exit();");
        assert_verdict(&workspace.check("a.js -p sum"), "AC");
    }
}

#[test]
fn a_tolerance_is_applied_to_the_numbers_and_not_to_their_doubles() {
    let workspace = Workspace::with_sums();
    workspace.write("sol.c", crate::workspace::SUM_C).write("in", "4000000000000000000 1\n");
    workspace.write("out", "4000000000000000000\n");
    let check =
        |error| workspace.check(&format!("sol.c --input in --expected out --float {error}"));
    assert_verdict(&check("0"), "WA");
    assert_verdict(&check("1e-9"), "AC");
}

#[test]
fn a_wrong_expected_answer_gives_no_verdict_whichever_way_it_would_err() {
    let workspace = Workspace::with_sums();
    let prints = |number| format!("#include <stdio.h>\nint main(void) {{ puts(\"{number}\"); }}");
    workspace
        .write("six.c", prints(6))
        .write("seven.c", prints(7))
        .write("in", "100 80\n")
        .write("out", "7\n");
    for arguments in ["six.c -p 1072", "seven.c -p 1072", "seven.c -p add --shrink-time 0"] {
        let report = workspace.check(&format!("{arguments} --input in --expected out"));
        assert_fault(&report, 3, "reference");
        assert_has(&report["error"]["message"], "--expected");
    }
}
