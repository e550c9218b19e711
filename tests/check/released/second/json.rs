//! The fields that `check --json` gained, those of `why --json`, and the ids of findings.

use serde_json::json;

use super::{assert_includes, workspace};
use crate::released::json::{INTEGER, NUMBER, TEXT, includes};
use crate::workspace::{assert_fault, assert_verdict, in_project};

#[test]
fn a_pass_has_its_fields() {
    let workspace = workspace();
    assert_includes(
        &workspace.check("right.c -p sum"),
        json!({
            "schema": 1, "verdict": "AC", "judge": "boj", "findings": [], "growth": null,
            "edit_search": null, "trace": null, "untraced": null, "tests": null,
            "search": {"distinct": 0, "hunt_seconds": NUMBER, "full_size": null},
        }),
    );
    assert_includes(
        &workspace.check("right.c -p new/drafted-en --cases 3 --all"),
        json!({
            "search": {"cases": 3, "distinct": 3, "full_size": true, "compared": true},
            "tests": [{"name": TEXT, "verdict": "AC", "time_ms": INTEGER, "memory_kb": INTEGER}, {"verdict": "AC"}],
        }),
    );
    assert_includes(&workspace.check("right.c -p absent"), json!({"judge": null, "exit": 2}));
}

/// The origins `given` and `test` are below.
#[test]
fn a_generated_counterexample_names_its_origin_and_its_reference() {
    let workspace = workspace();
    for (inputs, origin) in [
        ("--input-format add/input.format", "description"),
        ("--generator released/every-key/generator.c", "generator"),
    ] {
        assert_includes(
            &workspace.check(&format!(
                "wrong.c --reference right.c {inputs} --cases 50 --shrink-time 0 --cold"
            )),
            json!({
                "verdict": "WA",
                "counterexample": {"origin": origin, "case": INTEGER, "reference": "right.c", "dialogue": null},
            }),
        );
    }
}

#[test]
fn an_interactor_gives_a_dialogue_or_an_error_of_its_own_kind() {
    let workspace = workspace();
    workspace.write("1.in", "1 1\n").write("typo.c", "oops");
    assert_verdict(
        &workspace.check("right.c --interactor dialogue/interactor.c --input 1.in --cold"),
        "AC",
    );
    let dialogue =
        json!([{"from": "interactor", "text": "1 1"}, {"from": "solution", "text": "1"}]);
    assert_includes(
        &workspace.check("wrong.c -p dialogue --input 1.in --shrink-time 0 --cold"),
        json!({
            "verdict": "WA", "reason": "not the sum",
            "counterexample": {"dialogue": dialogue, "origin": "given", "case": null},
        }),
    );
    assert_fault(&workspace.check("right.c --interactor typo.c --input 1.in"), 3, "interactor");
}

#[test]
fn why_gives_an_edit_and_a_trace() {
    let workspace = workspace();
    let code = "#include <stdio.h>
int add(int a, int b) {
    return a - b;
}
int main(void) {
    int a, b, sum = 0;
    scanf(\"%d %d\", &a, &b);
    for (int i = 0; i < 1; i++) {
        if (a < 0) return 0;
        if (b > 0) sum = add(a, b);
    }
    printf(\"%d\\n\", sum);
}
";
    workspace
        .write("minus.c", code)
        .write("sum/test/2.in", "20 7\n")
        .write("sum/test/2.out", "27\n");
    let report = workspace.why("minus.c -p sum --edit-time 600 --html why.html");
    assert_includes(
        &report,
        json!({
            "verdict": "WA", "exit": 1, "untraced": null, "shrink": {"timed_out": false},
            "counterexample": {"origin": "test", "case": null, "reference": null},
            "findings": [{"id": "edit", "line": 3, "message": TEXT, "before": "    return a - b;", "after": "    return a + b;"}],
            "edit_search": {"ending": "found", "message": null, "variants": INTEGER, "seconds": NUMBER},
            "trace": {"truncated": false, "first_wrong": INTEGER, "first_difference": INTEGER},
        }),
    );
    let steps = report["trace"]["steps"].as_array().unwrap();
    for step in [
        json!({"line": 7, "event": "statement", "values": {"a": "1", "b": "2"}}),
        json!({"line": 8, "event": "round"}),
        json!({"line": 9, "event": "false"}),
        json!({"line": 10, "event": "true"}),
        json!({"line": 2, "event": "call"}),
        json!({"line": 3, "event": "return", "returns": "-1"}),
        json!({"line": 8, "event": "loop-end"}),
    ] {
        assert!(steps.iter().any(|it| includes(it, &step)), "no {step} in {report:#}");
    }
    assert!(workspace.read("why.html").contains("<html"));
}

#[test]
fn why_says_that_it_cannot_read_an_executable() {
    let workspace = workspace();
    let built = workspace.build_plainly("built", super::ECHO_C);
    assert_includes(
        &workspace.why(&format!("{built} -p sum")),
        json!({"edit_search": {"ending": "unread", "message": TEXT}, "trace": null, "untraced": TEXT}),
    );
}

#[test]
fn a_finding_without_a_line_has_its_fields() {
    assert_includes(
        &workspace().check("echo.c -p any-case/test"),
        json!({"findings": [{"id": "letter-case", "line": null, "message": TEXT}]}),
    );
}

/// To produce each here would take minutes.
#[test]
fn the_manual_still_has_every_finding_and_each_rarer_value() {
    let findings = "flaky no-flush local-import stray-space opens-file misses-file writes-file guard \
        overflow out-of-bounds sanitizer letter-case negative-zero precision windows-format \
        recursion-depth uninitialised extra-output stale-state edit suspect-line hot-line slow-io \
        endless-loop static-memory near-limit slow-reference";
    let values = "exhausted timed-out stopped unanswered crash gap learned testcase.ac";
    for (page, column, names) in [("docs/why.md", 1, findings), ("docs/commands.md", 2, values)] {
        let text = std::fs::read_to_string(in_project(page)).unwrap();
        let cells: String = text.lines().filter_map(|row| row.split('|').nth(column)).collect();
        for name in names.split(' ') {
            assert!(cells.contains(&format!("`{name}`")), "no {name} in {page}");
        }
    }
}
