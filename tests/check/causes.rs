//! Each finding where it must appear, and where it must not.

use serde_json::{Value, json};

use crate::verdicts::judge_c;
use crate::workspace::{SUM_C, Workspace, assert_verdict, can_run};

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
