//! Problems of the user's own: a description, a reference, and the other parts.

use crate::workspace::{SUM_C, Workspace, assert_fault, assert_has, assert_verdict, can_run};

pub const LIST_FORMAT: &str = "n: 1..200_000\na[n]: 0..1000\n";

/// Prints the largest of a list, doing `extra` for each value `x`.
pub fn largest_c(extra: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>
        int main(void) {{ int n, x, best = 0; scanf(\"%d\", &n);
            for (int i = 0; i < n; i++) {{ scanf(\"%d\", &x); {extra} if (x > best) best = x; }} printf(\"%d\\n\", best); }}"
    )
}

/// Wrong whenever the largest value is over 900.
pub fn capped_c() -> String {
    largest_c("if (x > 900) x = 900;")
}

pub const GENERATOR_C: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) { srand(atoi(words[1])); int n = 40 + rand() % 20; printf("%d\n", n);
    for (int i = 1; i <= n; i++) printf("%d%c", rand() % 1001, i < n ? ' ' : '\n'); }"#;

/// Exits with `legal` for a count and as many values.
pub fn validator_c(legal: i32) -> String {
    format!(
        "#include <stdio.h>\nint main(void) {{ int n, x; if (scanf(\"%d\", &n) != 1 || n < 1) return 1;
            while (n--) if (scanf(\"%d\", &x) != 1 || x < 0 || x > 1000) return fputs(\"bad value\", stderr), 1;
            return scanf(\"%d\", &x) == EOF ? {legal} : 1; }}"
    )
}

fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace
        .write("in.format", LIST_FORMAT)
        .write("right.c", largest_c(""))
        .write("wrong.c", capped_c());
    workspace.write("gen.c", GENERATOR_C).write("valid.c", validator_c(0));
    workspace
}

const DESCRIBED: &str = "--input-format in.format --reference right.c";

#[test]
fn a_description_and_a_reference_give_the_smallest_input() {
    let report = workspace().check(&format!("wrong.c {DESCRIBED} --cases 500 --shrink-time 1000"));
    assert_verdict(&report, "WA");
    let expected = serde_json::json!({"input": "1\n901\n", "expected": "901\n", "actual": "900\n", "smallest": true, "truncated": false});
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&report["counterexample"][field], value, "{report:#}");
    }
}

#[test]
fn the_lowest_failing_case_is_taken_whatever_the_jobs_and_gen_prints_it() {
    let workspace = workspace();
    let found = |jobs| {
        workspace.check(&format!(
            "wrong.c {DESCRIBED} --cases 500 --seed 5 --shrink-time 0 --jobs {jobs}"
        ))
    };
    let (alone, together) = (found(1), found(4));
    assert_verdict(&alone, "WA");
    assert_eq!(alone["counterexample"]["input"], together["counterexample"]["input"]);
    let case = together["search"]["cases"].as_u64().unwrap() - 1;
    let printed = workspace.run(&format!("gen --input-format in.format --seed 5 --case {case}"));
    assert_eq!(together["counterexample"]["input"], printed.stdout);
}

#[test]
fn a_users_large_failing_file_is_shrunk_and_an_illegal_one_refused() {
    let workspace = workspace();
    workspace
        .write("big.in", format!("200000\r\n{}950 7\r\n", "7 ".repeat(199_998)))
        .write("bad.in", "2\n1 1001\n");
    let report = workspace.check(&format!("wrong.c {DESCRIBED} --input big.in --shrink-time 100"));
    assert_eq!(report["counterexample"]["input"], "1\n901\n", "{report:#}");
    let refused = workspace.check(&format!("wrong.c {DESCRIBED} --input bad.in"));
    assert_fault(&refused, 2, "input");
    assert_has(&refused["error"]["message"], "bad.in, line 2");
}

#[test]
fn an_input_with_its_answer_needs_no_problem() {
    let workspace = workspace();
    workspace.write("a.in", "1\n950").write("a.out", "950");
    assert_verdict(&workspace.check("right.c --input a.in --expected a.out"), "AC");
    assert_eq!(
        workspace.check("wrong.c --input a.in --expected a.out")["counterexample"]["input"],
        "1\n950\n"
    );
}

#[test]
fn only_a_validator_allows_cutting_a_generators_input() {
    let workspace = workspace();
    let uncut = workspace.check("wrong.c --reference right.c --generator gen.c --shrink-time 1");
    assert!(uncut["counterexample"]["input"].as_str().unwrap().split_whitespace().count() > 40);
    let cut = workspace.check("wrong.c --reference right.c --generator gen.c --validator valid.c");
    assert_eq!(cut["counterexample"]["input"], "1\n901\n");
    assert_eq!(cut["counterexample"]["smallest"], false);
}

#[test]
#[ignore = "a long run"]
fn a_slow_reference_skips_large_inputs_and_the_largest_still_tests_the_solution() {
    let workspace = workspace();
    workspace
        .write("slow.c", largest_c("if (i == 300) sleep(40);"))
        .write("frail.c", largest_c("if (i == 199999) abort();"));
    let arguments = "--input-format in.format --reference slow.c --cases 100 --shrink-time 0";
    let passed = workspace.check(&format!("right.c {arguments}"));
    assert_verdict(&passed, "AC");
    let [compared, skipped] =
        ["cases", "skipped"].map(|field| passed["search"][field].as_u64().unwrap());
    assert!(skipped > 0 && compared > 40 && compared + skipped == 100, "{passed:#}");
    let crashed = workspace.check(&format!("frail.c {arguments}"));
    assert_verdict(&crashed, "RE");
    assert!(crashed["counterexample"]["expected"].is_null());
}

#[test]
fn a_broken_part_is_named_and_gives_no_verdict() {
    let workspace = workspace();
    workspace
        .write("crash.c", "int main(void) { return 5; }")
        .write("typo.c", "#include \"testlib.h\"\n");
    workspace.write("illegal.c", "#include <stdio.h>\nint main(void) { puts(\"1\\n1001\"); }");
    for (flags, kind, words) in [
        ("--input-format in.format --reference crash.c", "reference", "crash.c"),
        ("--input-format in.format --reference typo.c", "reference", "testlib.h is missing"),
        ("--reference right.c --generator crash.c", "generator", "crash.c"),
        ("--reference right.c --generator illegal.c --validator valid.c", "generator", "bad value"),
        (&format!("{DESCRIBED} --checker crash.c"), "checker", "exit code 5"),
        (&format!("{DESCRIBED} --search-time 0"), "no-cases", "nothing was judged"),
    ] {
        let report = workspace.check(&format!("right.c {flags}"));
        assert_fault(&report, 3, kind);
        assert_has(&report["stderr"], words);
    }
}

#[test]
fn a_checker_or_a_tolerance_decides_where_many_outputs_are_right() {
    let workspace = Workspace::with_sums();
    workspace.write("near.c", SUM_C.replace("%lld\\n\", a + b", "%.4f\", a + b + 0.0001"));
    assert_verdict(&workspace.check("near.c -p add --cases 9 --shrink-time 0"), "WA");
    assert_verdict(&workspace.check("near.c -p add --cases 9 --float 1e-3"), "AC");
    workspace.write("at_least.c", r#"#include <stdio.h>
        int main(int count, char **files) { double given, right; fscanf(fopen(files[2], "r"), "%lf", &given);
            fscanf(fopen(files[3], "r"), "%lf", &right); return given < right ? fputs("too low", stderr), 1 : 0; }"#);
    assert_verdict(&workspace.check("near.c -p add --cases 9 --checker at_least.c"), "AC");
    let low = workspace
        .write("low.c", SUM_C.replace("a + b", "a - b"))
        .check("low.c -p add --checker at_least.c");
    assert_eq!(
        (&low["reason"], &low["counterexample"]["input"]),
        (&"too low".into(), &"0 1\n".into())
    );
}

#[test]
fn a_mistake_in_a_problem_folder_is_shown_at_its_line() {
    let workspace = Workspace::with_sums();
    for (manifest, words) in [
        ("\ntime_limt = 1", "problem.toml, line 2: unknown key `time_limt`"),
        ("\ntime_limit = -1", "problem.toml, line 2"),
        ("\nreference = 'gone.c'", "problem.toml, line 2"),
        ("version = 2\nnovelty = 1", "line 1: this banrye reads version 1"),
        ("input_format = 'sum.c'", "sum.c, line 2"),
    ] {
        let report = workspace.write("add/problem.toml", manifest).check("add/sum.c -p add");
        assert_fault(&report, 2, "problem");
        assert_has(&report["error"]["message"], words);
    }
}

#[test]
fn a_pattern_that_looks_like_a_regular_expression_gets_a_warning() {
    let workspace = Workspace::with_sums();
    workspace
        .write("in.format", "s: /(a|b)/\n")
        .write("echo.c", "#include <stdio.h>\nint main() { puts(\"a\"); }");
    for command in ["gen", "check echo.c --reference echo.c --cases 1"] {
        let ran = workspace.run(&format!("{command} --input-format in.format"));
        assert_eq!(ran.code, 0);
        assert!(ran.stderr.contains("warning: in.format, line 1: a pattern"), "{}", ran.stderr);
    }
}

#[test]
fn validate_says_where_and_why() {
    let workspace = workspace();
    workspace.write("good.in", "\u{feff}2\r\n1 2").write("bad.in", "2\n1 1001\n");
    assert_eq!(workspace.run("validate --input-format in.format good.in").code, 0);
    let described = workspace.run("validate --input-format in.format good.in bad.in");
    assert!(
        described.code == 1 && described.stdout.contains("bad.in, line 2"),
        "{}",
        described.stdout
    );
    let by_program = workspace.run("validate --validator valid.c bad.in");
    assert!(
        by_program.code == 1 && by_program.stdout.contains("bad value"),
        "{}",
        by_program.stdout
    );
    assert_eq!(workspace.run("validate -p 1072 absent.in").code, 2);
}

#[test]
fn new_makes_a_folder_with_a_bug_to_find_and_overwrites_nothing() {
    let workspace = Workspace::new();
    assert_eq!(workspace.run("new mine --locale ko").code, 0);
    assert_eq!(workspace.run("validate -p mine mine/test/sample.in").code, 0);
    if can_run("a.py") {
        assert_eq!(workspace.check("mine/solution.py")["counterexample"]["input"], "1\n-1\n");
    }
    workspace.write("mine/brute.py", "my own");
    assert_eq!(
        (workspace.run("new mine").code, workspace.read("mine/brute.py").as_str()),
        (2, "my own")
    );
}
