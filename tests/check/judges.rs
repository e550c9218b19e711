//! Each online judge's rules, and what chooses them.

use crate::workspace::{SUM_C, Workspace, assert_fault, assert_has, assert_verdict, can_run};

/// Adds two numbers after so many seconds of CPU time.
pub fn busy_sum(seconds: f64) -> String {
    let busy = format!("while (clock() < {seconds} * CLOCKS_PER_SEC); printf(");
    format!("#include <time.h>\n{}", SUM_C.replace("printf(", &busy))
}

#[test]
fn each_judge_compares_in_its_own_way() {
    let workspace = Workspace::new();
    workspace.write("test/1.out", "YES\n1 2\n").write(
        "echo.c",
        "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }",
    );
    for (output, verdicts) in [
        ("YES \n1 2\n\n", ["AC", "AC", "AC", "AC", "AC"]),
        ("YES 1\n2\n", ["AC", "AC", "AC", "AC", "WA"]),
        ("YES\n\n1  2\n", ["PE", "AC", "AC", "AC", "WA"]),
        ("yes\n1 2\n", ["WA", "WA", "WA", "AC", "WA"]),
    ] {
        workspace.write("test/1.in", output);
        for (judge, verdict) in
            ["boj", "codeforces", "atcoder", "kattis", "exact"].into_iter().zip(verdicts)
        {
            let report = workspace.check(&format!("echo.c --judge {judge}"));
            assert_eq!(
                (&report["judge"], &report["verdict"]),
                (&judge.into(), &verdict.into()),
                "{output:?}"
            );
        }
    }
    assert_verdict(&workspace.check("echo.c --judge exact --ignore-case"), "AC");
    assert_verdict(&workspace.write("problem.toml", "ignore_case = true").check("echo.c"), "AC");
    assert_verdict(
        &workspace.write("problem.toml", "judge = 'kattis'\nignore_case = false").check("echo.c"),
        "WA",
    );
    let unknown = workspace.write("problem.toml", "judge = 'uva'").check("echo.c");
    assert_fault(&unknown, 2, "problem");
    assert_has(&unknown["error"]["message"], "codeforces");
}

#[test]
fn only_baekjoon_gives_a_language_bonus() {
    if !can_run("sum.py") {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("sum.py", "print(sum(map(int, input().split())))\n");
    let task = |url: &str| {
        format!(
            r#"{{"url": "{url}", "timeLimit": 2000, "memoryLimit": 512, "tests": [{{"input": "1 2", "output": "3"}}]}}"#
        )
    };
    workspace
        .write("boj.json", task("https://www.acmicpc.net/problem/1000"))
        .write("local.json", task("/home/a.py"));
    workspace.write("atcoder.json", task("https://atcoder.jp/contests/abc001/tasks/abc001_1"));
    for (name, keys) in [
        ("plain", ""),
        ("named", "judge = 'exact'"),
        ("linked", "url = 'https://codeforces.com/contest/1/problem/A'"),
    ] {
        workspace.write(
            &format!("{name}/problem.toml"),
            format!("version = 1\nbase = '../sum'\n{keys}"),
        );
    }
    for folder in ["testcase/boj/1000", "testcase/koi/2019/1"] {
        workspace
            .write(&format!("{folder}/metadata.yaml"), "")
            .write(&format!("{folder}/1.in"), "1 2\n")
            .write(&format!("{folder}/1.out"), "3\n");
    }
    for (problem, seconds, megabytes) in [
        ("sum", 8, 1056),
        ("sum --judge codeforces", 2, 512),
        ("boj.json", 8, 1056),
        ("local.json", 8, 1056),
        ("atcoder.json", 2, 512),
        ("plain", 8, 1056),
        ("named", 2, 512),
        ("linked", 2, 512),
        ("linked --judge boj", 8, 1056),
        ("testcase/boj/1000", 8, 544),
        ("testcase/koi/2019/1", 2, 256),
    ] {
        let shown = workspace.run(&format!("check sum.py -p {problem}")).stdout;
        assert!(
            shown.contains(&format!("of {seconds} s"))
                && shown.contains(&format!("of {megabytes} MB")),
            "{problem}: {shown}"
        );
    }
}

#[test]
fn a_task_that_uses_files_is_refused_by_name() {
    let workspace = Workspace::new();
    for (channel, name) in [
        (r#""input": {"type": "regex", "pattern": "a.*"}"#, "input.type: regex"),
        (r#""input": {"type": "file", "fileName": "a.in"}"#, "input.type: file"),
        (r#""output": {"type": "file", "fileName": "a.out"}"#, "output.type: file"),
    ] {
        let report = workspace
            .write("t.json", format!(r#"{{"tests": [], {channel}}}"#))
            .write("sum.c", SUM_C)
            .check("sum.c -p t.json");
        assert_fault(&report, 2, "unsupported");
        assert_has(&report["stderr"], name);
    }
}

#[test]
fn a_tolerance_that_has_lost_its_minus_sign_gets_a_warning() {
    let workspace = Workspace::with_sums();
    for (float, is_warned_of) in [("1e6", true), ("6", true), ("1e-6", false), ("0.5", false)] {
        let ran = workspace.run(&format!("check add/sum.c -p sum --float {float}"));
        assert_eq!(ran.stderr.contains("1e-6?"), is_warned_of, "{}", ran.stderr);
    }
}
