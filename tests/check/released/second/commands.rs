//! Commands, flags and exit codes.

use serde_json::json;

use super::{assert_includes, workspace};
use crate::released::commands::printed;
use crate::workspace::{SUM_C, Workspace, assert_verdict};

#[test]
fn every_command_takes_each_of_its_flags() {
    let workspace = Workspace::new();
    let parts = "-p a --input-format a --generator a --validator a";
    let running =
        "--lang c --flags '-O1 -g' --judge boj --time-limit 0.5 --memory-limit 64 --no-guard";
    let check = format!(
        "a b {parts} {running} --reference a --checker a --interactor a --float 1e-6 --ignore-case \
         --all --save a --watch --json --input a --expected a --search-time 0.5 --cases 1 --no-learn \
         --shrink-time 0.5 --seed 1 --jobs 1 --cold"
    );
    for line in [
        &format!("check {check}"),
        &format!("why {check} --edit-time 0.5 --html a"),
        &format!("run a --problem a --input a {running}"),
        "new a --problem a --sample a --sample b --statement a --reference a",
        "describe a b --problem a --statement a",
        "listen a --port 10043",
        "collection add a",
        "collection list",
        "collection update",
        "collection update a",
        "collection remove a",
        "doctor",
    ] {
        // The help ends the call only once all that stands before it has been understood.
        let code = |rest| workspace.run(&format!("{line} --locale ko --color never {rest}")).code;
        assert_eq!([code("--help"), code("--no-such-flag --help")], [0, 2], "{line}");
    }
}

#[test]
fn each_judge_and_ignore_case_compare_as_they_did() {
    let workspace = workspace();
    workspace.write("yes.in", "yes\n").write("upper.out", "YES\n").write("spaced.out", " yes\n");
    for (flags, answer, judge, exit) in [
        ("--judge boj --ignore-case", "upper", "boj", 0),
        ("--judge exact", "spaced", "exact", 1),
        ("--judge codeforces", "spaced", "codeforces", 0),
        ("--judge atcoder", "spaced", "atcoder", 0),
        ("--judge kattis", "upper", "kattis", 0),
    ] {
        let report =
            workspace.check(&format!("echo.c --input yes.in --expected {answer}.out {flags}"));
        assert_includes(&report, json!({"judge": judge, "exit": exit}));
    }
}

#[test]
fn run_prints_the_output_and_exits_by_how_the_program_ended() {
    let workspace = workspace();
    assert_eq!(printed(&workspace, "run right.c", "1 2\n").trim_end(), "3");
    assert_eq!(printed(&workspace, "run right.c --input sum/test/1.in -p sum", "").trim_end(), "3");
    workspace
        .write("ends.c", "int puts(const char *); int main(void) { puts(\"ran\"); return CODE; }");
    let crashed = workspace.run("run ends.c --flags=-DCODE=7");
    assert_eq!((crashed.code, crashed.stdout.trim_end()), (1, "ran"), "{}", crashed.stderr);
    assert_eq!(workspace.run("run absent.c").code, 2);
}

#[test]
fn describe_and_new_draft_a_description_or_take_a_problems() {
    let workspace = workspace();
    workspace.write("text.txt", "The only line has A and B. (1 ≤ A, B ≤ 100)\n");
    let verdicts = |problem: &str| {
        let code = |input| workspace.run_with_input(&format!("validate {problem}"), input).code;
        ["100 100\n", "101 1\n", "1001 1\n"].map(code)
    };
    for (arguments, stdin, codes) in [
        ("", "1500 2500\n", [0, 0, 0]),
        ("sum/test/1.in --statement text.txt", "", [0, 1, 1]),
        ("-p add", "", [0, 0, 1]),
    ] {
        workspace
            .write("made.format", printed(&workspace, &format!("describe {arguments}"), stdin));
        assert_eq!(verdicts("--input-format made.format"), codes, "{arguments}");
    }
    printed(
        &workspace,
        "new a --sample sum/test/1.in --statement text.txt --reference right.c",
        "",
    );
    printed(&workspace, "new b -p add", "");
    assert_eq!([verdicts("-p a"), verdicts("-p b")], [[0, 1, 1], [0, 0, 1]]);
    for (file, text) in
        [("test/sample-1.in", "1 2\n"), ("test/sample-1.out", "3\n"), ("reference/right.c", SUM_C)]
    {
        assert_eq!(workspace.read(&format!("a/{file}")), text);
    }
}

#[test]
fn a_collection_finds_a_problem_by_its_number_its_url_or_the_path() {
    let workspace = workspace();
    workspace.write("boj_1000.c", SUM_C);
    let code = |line| workspace.run(line).code;
    assert_eq!(code("collection add collections/club"), 0);
    for arguments in
        ["right.c -p 1000", "right.c -p https://www.acmicpc.net/problem/1000", "boj_1000.c"]
    {
        assert_verdict(&workspace.check(arguments), "AC");
    }
    assert_eq!([code("collection remove club"), code("check right.c -p 1000")], [0, 2]);
    assert_eq!(workspace.read("collections/club/1000/test/1.out"), "3\n");
}
