//! Each finding where it must appear, and where it must not.

use std::process::Command;

use serde_json::{Value, json};

use crate::verdicts::judge_c;
use crate::workspace::{SUM_C, Workspace, assert_fault, assert_has, assert_verdict, can_run};

fn ids(report: &Value) -> Vec<&str> {
    report["findings"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect()
}

#[test]
fn a_stray_space_is_named_only_where_tidying_it_mends_the_run() {
    let workspace = Workspace::with_sums();
    let strict = SUM_C.replace("printf(", "if (getchar() != '\\n') return 1; printf(");
    workspace
        .write("in", "5 6 \n")
        .write("strict.c", strict)
        .write("wrong.c", SUM_C.replace("a + b", "a"));
    let report = workspace.check("strict.c -p add --input in");
    assert_verdict(&report, "RE");
    assert_eq!(
        (ids(&report), &report["counterexample"]["input"]),
        (vec!["stray-space"], &json!("5 6 \n"))
    );
    assert_eq!(ids(&workspace.check("wrong.c -p add --input in --shrink-time 0")), [""; 0]);
}

#[test]
fn white_space_that_is_part_of_the_question_is_no_stray_space() {
    let workspace = Workspace::new();
    let length = |more| {
        format!(
            "#include <stdio.h>\nint main(void) {{ int n = {more}; while (getchar() != EOF) n++; printf(\"%d\", n); }}"
        )
    };
    workspace.write("right.c", length(0)).write("wrong.c", length(1)).write("in", "ab \n");
    let report = workspace.check("wrong.c --reference right.c --input in");
    assert_verdict(&report, "WA");
    assert_eq!(ids(&report), [""; 0]);
}

#[test]
fn a_file_is_blamed_only_if_the_program_wants_it() {
    let workspace = Workspace::with_sums();
    let comment = "// freopen(\"input.txt\", \"r\", stdin);\n";
    let by_chance = format!("{comment}printf(\"%d\", 9 + fgetc(fopen(\"/dev/urandom\", \"r\")));");
    let report = judge_c(&workspace, &by_chance, "");
    assert_eq!((ids(&report), &report["reason"]), (vec!["flaky"], &Value::Null));
    for (code, expected) in [
        ("print([][0])  # open('input.txt')", vec![]),
        ("print(sum(map(int, open('input.txt').read().split())))", vec!["opens-file"]),
        ("print(open('input.txt').read())", vec!["misses-file"]),
        ("open('/nowhere/input.txt')", vec!["misses-file"]),
        ("open('output.txt', 'w').write('3')", vec!["writes-file"]),
    ] {
        if can_run("a.py") {
            assert_eq!(
                ids(&workspace.write("a.py", code).check("a.py -p sum")),
                expected,
                "{code}"
            );
        }
    }
}

#[test]
fn a_sanitizers_report_is_a_finding_with_its_line() {
    let workspace = Workspace::with_sums();
    for (printed, id) in
        [("a + 2147483647", "overflow"), ("((int *)calloc(1, 4))[a]", "out-of-bounds")]
    {
        let report = judge_c(
            &workspace,
            &format!("int a; scanf(\"%d\", &a);\nprintf(\"%d\", {printed});"),
            "",
        );
        assert_eq!((ids(&report), &report["findings"][0]["line"]), (vec![id], &json!(3)));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn what_the_guard_has_denied_is_put_down_to_the_guard() {
    let workspace = Workspace::with_sums();
    for (name, code) in [
        ("a.py", "import multiprocessing\nmultiprocessing.Lock()\nprint(3)"),
        ("a.py", "import shutil\nopen('a', 'w').close()\nshutil.copy('a', 'b')\nprint(3)"),
        ("a.js", "const fs = require('fs'); fs.writeFileSync('a', ''); fs.chmodSync('a', 0o600); console.log(3);"),
        ("A.java", "class A { public static void main(String[] x) throws Exception {
            java.nio.file.Files.writeString(java.nio.file.Path.of(\"../a\"), \"\"); System.out.println(3); } }"),
        ("a.rs", "fn main() { std::fs::write(\"../a\", \"\").unwrap(); println!(\"3\"); }"),
    ] {
        if can_run(name) {
            assert_verdict(&workspace.write(name, code).check(&format!("{name} -p sum --no-guard")), "AC");
            assert_has(&workspace.check(&format!("{name} -p sum"))["reason"], "--no-guard");
            let as_reference = workspace.check(&format!("add/sum.c -p sum --reference {name}"));
            assert_fault(&as_reference, 3, "reference");
            assert_has(&as_reference["stderr"], "--no-guard");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_crash_under_the_shells_own_limits_comes_with_a_note() {
    let workspace = Workspace::with_sums();
    let deep =
        "int f(int n) { volatile char frame[99] = {0}; return n ? f(n - 1) + frame[0] : 3; }";
    workspace.write(
        "deep.c",
        format!("#include <stdio.h>\n{deep} int main(void) {{ printf(\"%d\", f(500000)); }}"),
    );
    workspace.write(
        "wide.c",
        "#include <stdlib.h>\nint main(void) { *(volatile char *)malloc(3L << 30) = 0; }",
    );
    assert_verdict(&workspace.check("deep.c -p sum"), "AC");
    for (limit, source) in [("-s 8192", "deep.c"), ("-v 2000000", "wide.c")] {
        let inner = workspace.command(&format!("check {source} -p sum"));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!(r#"ulimit {limit} && exec "$0" "$@""#)])
            .arg(inner.get_program())
            .args(inner.get_args());
        shell
            .envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .current_dir(workspace.path(""));
        let ran = workspace.finish(&mut shell);
        assert!(
            ran.code == 1 && ran.stderr.contains(&format!("ulimit {}", &limit[..2])),
            "{}",
            ran.stderr
        );
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn arrays_too_large_to_link_are_the_solutions_fault() {
    let workspace = Workspace::with_sums();
    let arrays = "char first[3000000000], second[3000000000];";
    for (name, code) in [
        ("a.c", format!("{arrays} int main(int n) {{ return first[n] + second[n]; }}")),
        ("a.cpp", format!("#include <iostream>\n{arrays} int main() {{ std::cout << first[0] << second[0]; }}")),
        ("a.go", "package main\nvar a, b [3000000000]byte\nfunc main() { a[1] = 1; b[a[1]] = 2; println(b[1]) }".into()),
    ] {
        if can_run(name) {
            let report = workspace.write(name, code).check(&format!("{name} -p sum"));
            assert_verdict(&report, "CE");
            assert_has(&report["reason"], "arrays are too large");
        }
    }
}
