//! Problem folders of version 1, and a saved counterexample.

use super::{busy_c, hungry_c, workspace};
use crate::workspace::{SUM_C, assert_has, assert_verdict, can_run};

const EVERY_KEY: &str = "-p released/every-key";

/// Solves the problem of `new`, unless `best` starts at 0, which is the bug of its solution.
fn subarray_c(best: i32) -> String {
    format!(
        r#"#include <stdio.h>
        int main(void) {{ int n, x, here = 0, best = {best}; scanf("%d", &n);
            while (n-- && scanf("%d", &x)) {{ here = here > 0 ? here + x : x; if (here > best) best = here; }}
            printf("%d\n", best); }}"#
    )
}

#[test]
fn the_folders_that_new_wrote_still_show_their_bug() {
    let workspace = workspace();
    workspace.write("too-large.in", "1\n1001\n");
    for (folder, title) in
        [("released/new-en", "Largest subarray sum"), ("released/new-ko", "가장 큰 연속합")]
    {
        let validate = |file: &str| workspace.run(&format!("validate -p {folder} {file}")).code;
        assert_eq!(
            [validate(&format!("{folder}/test/sample.in")), validate("too-large.in")],
            [0, 1]
        );
        if can_run("solution.py") {
            let report =
                workspace.check(&format!("{folder}/solution.py --cases 500 --shrink-time 100"));
            assert_verdict(&report, "WA");
            assert_eq!(report["fixed"]["cases"], 1);
            let found = &report["counterexample"];
            assert_eq!([&found["input"], &found["expected"]], ["1\n-1\n", "-1\n"]);
            let shown =
                workspace.run(&format!("check {folder}/solution.py --search-time 0")).stdout;
            assert!(shown.contains(title), "{shown}");
        }
    }
}

#[test]
fn a_saved_counterexample_is_still_a_test_and_an_input() {
    let workspace = workspace();
    workspace.write("right.c", subarray_c(-1000)).write("wrong.c", subarray_c(0));
    let saved = "released/saved/counterexample-1";
    for problem in ["-p released/saved", &format!("--input {saved}.in --expected {saved}.out")] {
        assert_verdict(&workspace.check(&format!("right.c {problem}")), "AC");
        let found = &workspace.check(&format!("wrong.c {problem}"))["counterexample"];
        assert_eq!([&found["input"], &found["expected"]], ["1\n-1\n", "-1\n"]);
    }
    workspace.run("check wrong.c -p released/saved --save released/saved");
    assert_eq!(
        workspace.read("released/saved/counterexample-2.in"),
        workspace.read(&format!("{saved}.in"))
    );
}

#[test]
fn the_title_and_the_limits_have_their_effect() {
    let workspace = workspace();
    let ran = workspace.run(&format!("check right.c {EVERY_KEY} --cases 9"));
    assert!(
        ran.code == 0 && ran.stdout.contains("At least the sum"),
        "{}{}",
        ran.stdout,
        ran.stderr
    );
    // Both keep within the limits that a problem has when it states none.
    workspace.write("busy.c", busy_c(1.0)).write("hungry.c", hungry_c());
    for (source, verdict) in [("busy.c", "TLE"), ("hungry.c", "MLE")] {
        assert_verdict(&workspace.check(&format!("{source} {EVERY_KEY} --shrink-time 0")), verdict);
        assert_verdict(&workspace.check(&format!("{source} -p released/tolerance")), "AC");
    }
}

#[test]
fn the_description_the_validator_and_the_generator_have_their_effect() {
    let workspace = workspace();
    let validate = |input| workspace.run_with_input(&format!("validate {EVERY_KEY}"), input).code;
    assert_eq!(["1 2\n", "1001 2\n", "13 2\n"].map(validate), [0, 1, 1]);
    let generated = |case| workspace.run(&format!("gen {EVERY_KEY} --case {case}")).stdout;
    assert!((0..50).map(generated).any(|input| input == "777 333\n"));
}

#[test]
fn the_reference_the_checker_and_the_tests_have_their_effect() {
    let workspace = workspace();
    let check = |code: String| {
        workspace
            .write("sol.c", code)
            .check(&format!("sol.c {EVERY_KEY} --search-time 0 --shrink-time 0"))
    };
    let high = check(SUM_C.replace("a + b", "a + b + 1"));
    assert_verdict(&high, "AC");
    assert_eq!(high["fixed"]["cases"], 2);
    let low = check(SUM_C.replace("a + b", "3LL"));
    assert_verdict(&low, "WA");
    assert_has(&low["reason"], "too low");
    assert_eq!(low["counterexample"]["expected"], "50\n");
    assert_verdict(&check(SUM_C.replace("%lld\\n", "sum %lld")), "PE");
}

#[test]
fn the_tolerance_has_its_effect() {
    let workspace = workspace();
    for (output, verdict) in [("3.0005", "AC"), ("3.05", "WA")] {
        workspace
            .write("sol.c", format!("#include <stdio.h>\nint main() {{ puts(\"{output}\"); }}"));
        assert_verdict(&workspace.check("sol.c -p released/tolerance"), verdict);
    }
}
