//! The lines of `check --json`. They may gain fields, so only the release's are looked at.

use serde_json::{Value, json};

use super::workspace;
use crate::running::{eventually, press_ctrl_c, start};
use crate::verdicts::judge_c;
use crate::workspace::{Ran, SUM_C, assert_fault, assert_verdict};

pub(super) const INTEGER: &str = "any integer";
pub(super) const NUMBER: &str = "any number";
pub(super) const TEXT: &str = "any text";

/// A field that is expected to be null must still be there.
pub(super) fn includes(actual: &Value, expected: &Value) -> bool {
    match expected {
        Value::Object(fields) => {
            fields.iter().all(|(name, it)| actual.get(name).is_some_and(|own| includes(own, it)))
        }
        Value::Array(items) => actual.as_array().is_some_and(|own| {
            own.len() == items.len() && own.iter().zip(items).all(|(own, it)| includes(own, it))
        }),
        _ if expected == INTEGER => actual.is_u64(),
        _ if expected == NUMBER => actual.is_number(),
        _ if expected == TEXT => actual.is_string(),
        _ => actual == expected,
    }
}

/// `differences` replace fields of the line for a C source on which nothing ran.
#[track_caller]
fn assert_line(report: &Value, differences: Value) {
    let mut expected = json!({
        "schema": 1, "source": TEXT, "problem": "add", "language": "c", "verdict": null,
        "reason": null, "mistake": null, "error": null, "time_ms": null, "memory_kb": null,
        "fixed": {"cases": 0},
        "search": {"cases": 0, "seconds": NUMBER, "seed": 0, "skipped": 0, "longest_bytes": 0},
        "shrink": null, "counterexample": null, "compiler_output": null,
    });
    expected.as_object_mut().unwrap().extend(differences.as_object().unwrap().clone());
    assert!(includes(report, &expected), "{report:#}\nlacks something of\n{expected:#}");
}

#[test]
fn a_pass_has_its_fields() {
    let report = workspace()
        .check("right.c --reference right.c --input-format add/input.format --cases 9 --seed 4");
    assert_line(
        &report,
        json!({
            "source": "right.c", "problem": null, "verdict": "AC", "time_ms": INTEGER, "memory_kb": INTEGER,
            "search": {"cases": 9, "seconds": NUMBER, "seed": 4, "skipped": 0, "longest_bytes": INTEGER},
        }),
    );
}

#[test]
fn a_failure_has_its_fields() {
    let workspace = workspace();
    workspace.copy("tests/gallery/1072/ceiling", "");
    assert_line(
        &workspace.check("floor.c -p 1072"),
        json!({
            "problem": "1072", "verdict": "WA", "mistake": "ceiling", "time_ms": INTEGER, "memory_kb": INTEGER,
            "fixed": {"cases": INTEGER},
            "shrink": {"runs": INTEGER, "seconds": NUMBER, "from_bytes": INTEGER},
            "counterexample": {"input": "1 0\n", "expected": "1\n", "actual": "0\n", "smallest": true, "truncated": false},
        }),
    );
}

#[test]
fn a_compile_error_has_its_fields() {
    let report = workspace().write("typo.c", "oops").check("typo.c -p add");
    assert_line(&report, json!({"verdict": "CE", "reason": TEXT, "compiler_output": TEXT}));
}

#[test]
fn an_error_has_its_fields() {
    let report = workspace().check("right.c -p add --search-time 0");
    assert_line(&report, json!({"error": {"kind": "no-cases", "message": TEXT}}));
    assert_fault(&report, 3, "no-cases");
}

#[test]
fn each_source_has_a_line() {
    let ran = workspace().run("check right.c wrong.c -p sum --json");
    let source = |line| serde_json::from_str::<Value>(line).unwrap()["source"].take();
    assert_eq!(ran.stdout.lines().map(source).collect::<Vec<_>>(), ["right.c", "wrong.c"]);
}

/// AC, WA and CE are above, and TLE and MLE are with their flags.
#[test]
fn the_other_verdicts_and_an_executable_keep_their_names() {
    let workspace = workspace();
    assert_verdict(&judge_c(&workspace, r#"printf(" 3");"#, ""), "PE");
    let crashed = judge_c(&workspace, "return 7;", "");
    assert_verdict(&crashed, "RE");
    assert!(crashed["reason"].is_string());
    let flood = "static char b[1 << 20]; for (int i = 0; i < 200; i++) write(1, b, sizeof b);";
    assert_verdict(&judge_c(&workspace, flood, "--time-limit 20"), "OLE");
    let built = workspace.check(&format!("{} -p sum", workspace.build_plainly("built", SUM_C)));
    assert_eq!(built["language"], "executable");
}

#[test]
fn each_kind_of_error_keeps_its_name_and_exit_code() {
    let workspace = workspace();
    workspace.write("typo.c", "oops").write("bad.in", "1 1001\n").write("notes.txt", "3");
    let full =
        r#"int puts(const char *); int main(void) { puts("No space left on device"); return 1; }"#;
    let full = workspace.path(&workspace.build_plainly("full", full));
    workspace.write("broken/problem.toml", "time_limit = -1").write(
        "../config/banrye/languages.toml",
        format!(
            "[language.absent]\nrun = ['no-such-tool']
            [language.full]\nrun = ['{{program}}']\ncompile = [{full:?}]"
        ),
    );
    for (arguments, exit, kind) in [
        ("absent.c -p add", 2, "usage"),
        ("right.c -p add --input bad.in", 2, "input"),
        ("right.c -p broken", 2, "problem"),
        ("notes.txt -p add", 2, "unsupported"),
        ("right.c -p add --lang absent", 3, "toolchain"),
        ("right.c -p add --reference typo.c", 3, "reference"),
        ("right.c -p add --generator typo.c", 3, "generator"),
        ("right.c -p add --validator typo.c", 3, "validator"),
        ("right.c -p add --checker typo.c", 3, "checker"),
        ("right.c -p add --lang full", 3, "system"),
    ] {
        let report = workspace.check(arguments);
        assert_fault(&report, exit, kind);
        assert!(report["error"]["message"].is_string(), "{report:#}");
    }
}

#[test]
fn ctrl_c_is_an_error_of_its_own_kind() {
    let workspace = workspace();
    let mark = workspace.path("started");
    let wait = format!("{{ fopen({mark:?}, \"w\"); sleep(100);");
    workspace.write("slow.c", format!("#include <unistd.h>\n{}", SUM_C.replacen('{', &wait, 1)));
    let mut command = workspace.command("check slow.c -p sum --json --no-guard --time-limit 100");
    let banrye = start(&mut command);
    eventually(|| mark.exists());
    press_ctrl_c(&banrye);
    let ran = Ran::from(banrye.wait_with_output().unwrap());
    let report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
    assert_eq!((ran.code, &report["error"]["kind"]), (130, &"interrupted".into()));
}
