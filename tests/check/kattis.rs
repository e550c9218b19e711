//! Kattis and ICPC problem packages.

use crate::judges::busy_sum;
use crate::own_problems::{capped_c, largest_c, validator_c};
use crate::workspace::{
    SUM_C, Workspace, assert_fault, assert_has, assert_verdict, can_run, is_unix, native,
};

fn icpc_package(manifest: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace
        .write("p/problem.yaml", manifest)
        .write("p/submissions/accepted/right.c", largest_c(""));
    workspace.write("p/data/sample/1.in", "2\n1 2\n").write("p/data/sample/1.ans", "\n  2\r\n");
    workspace
        .write("p/data/secret/big/1.in", "4\n5 990 7 8\n")
        .write("p/data/secret/big/1.ans", "990\n");
    workspace
        .write("right.c", largest_c(""))
        .write("p/submissions/wrong_answer/wrong.c", capped_c());
    workspace
}

#[test]
#[ignore = "a long run"]
fn an_icpc_package_judges_and_its_validator_guides_the_shrinking() {
    let workspace = icpc_package("name: Largest\n");
    workspace
        .write("p/submissions/accepted/a_broken.c", "oops")
        .write("p/input_validators/range.ctd", "EOF");
    workspace
        .write("p/input_validators/own/main.c", validator_c(42))
        .write("p/input_validators/own/unused.h", "");
    assert_verdict(&workspace.check("right.c -p p --cases 20"), "AC");
    let report = workspace.check("p/submissions/wrong_answer/wrong.c");
    assert_eq!(report["counterexample"]["input"], "1\n901\n", "{report:#}");
    assert_has(&report["stderr"], "range.ctd");
}

#[test]
fn an_icpc_packages_flags_and_limits_are_inherited_by_its_groups() {
    let workspace = icpc_package(
        "problem_format_version: 2025-09\nname: {en: Largest}\nlimits: {time_limit: 3}\n",
    );
    let wrong = "p/submissions/wrong_answer/wrong.c";
    workspace.write(
        "p/data/secret/test_group.yaml",
        "output_validator_args: [float_relative_tolerance, 0.1]\n",
    );
    assert!(workspace.run(&format!("check {wrong}")).stdout.contains("of 3 s"));
    workspace.write("p/data/secret/big/1.yaml", "output_validator_args: []\n");
    assert_verdict(&workspace.check(wrong), "WA");

    let legacy = icpc_package("validator_flags: float_absolute_tolerance 100\n");
    legacy.write("p/domjudge-problem.ini", "timelimit='4'\n");
    assert!(legacy.run(&format!("check {wrong}")).stdout.contains("of 4 s"));
}

#[test]
fn an_icpc_output_validator_speaks_in_42_and_43() {
    let validator = |right: i32| {
        format!(
            r#"#include <stdio.h>
            int main(int count, char **words) {{ int given, answer; char path[99]; scanf("%d", &given);
                fscanf(fopen(words[2], "r"), "%d", &answer); sprintf(path, "%sjudgemessage.txt", words[3]);
                fprintf(fopen(path, "w"), "not %s", words[4]); return given == answer ? {right} : 43; }}"#
        )
    };
    let workspace = icpc_package("validation: custom\nvalidator_flags: enough\n");
    workspace.write("p/output_validators/v/v.c", validator(42));
    assert_eq!(workspace.check("p/submissions/wrong_answer/wrong.c")["reason"], "not enough");
    assert_fault(
        &workspace.write("p/output_validators/v/v.c", validator(0)).check("right.c -p p"),
        3,
        "checker",
    );

    if !is_unix("a validator that is a shell script") {
        return;
    }
    let current = icpc_package("problem_format_version: 2025-09\n");
    current.write("p/output_validator/run", "#!/bin/sh\nexit 42\n");
    assert_verdict(&current.check("p/submissions/wrong_answer/wrong.c"), "AC");
}

#[test]
fn what_cannot_be_judged_is_refused_by_name() {
    for (manifest, name) in [
        ("limits: {output: 500}", "limits.output"),
        ("languages: [java, python3]", "java, python3"),
        ("type: scoring", "scored"),
        ("type: [pass-fail, multi-pass]", "multi-pass"),
    ] {
        let report = icpc_package(manifest).check("right.c -p p");
        assert_fault(&report, 2, "unsupported");
        assert_has(&report["error"]["message"], name);
    }
}

/// "Add two numbers" in `p/`, with this after the first line of its manifest.
fn sums(manifest: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("p/problem.yaml", format!("problem_format_version: 2025-09\n{manifest}"));
    workspace.write("p/data/secret/1.in", "4 5\n").write("p/data/secret/1.ans", "9\n");
    workspace.write("p/submissions/accepted/sum.c", SUM_C).write("sum.c", SUM_C);
    workspace
}

#[test]
fn what_a_package_adds_to_a_solution_is_refused_by_name() {
    let workspace = sums("");
    assert_verdict(&workspace.write("p/include/java/Helper.java", "").check("sum.c -p p"), "AC");
    for (file, name) in
        [("include/c/helper.h", "include/"), ("static_validator/run", "static_validator/")]
    {
        let report = workspace.write(&format!("p/{file}"), "").check("sum.c -p p");
        assert_fault(&report, 2, "unsupported");
        assert_has(&report["error"]["message"], name);
    }
}

#[test]
fn the_slowest_accepted_solution_sets_the_time_limit() {
    let workspace = sums("limits: {time_resolution: 0.7}\n");
    assert!(workspace.run("check sum.c -p p").stdout.contains("of 0.7 s"));
    workspace
        .write("p/submissions/accepted/slow.c", busy_sum(0.8))
        .write("p/submissions/accepted/x.hs", "");
    let ran = workspace.run("check p/submissions/accepted/slow.c");
    assert!(ran.code == 0 && ran.stdout.contains("of 2.1 s"), "{}", ran.stdout);
    assert!(ran.stderr.contains("x.hs"), "{}", ran.stderr);
}

#[test]
#[ignore = "a long run"]
fn python_gets_no_bonus_and_python_2_is_not_run() {
    if !can_run("sum.py") {
        return;
    }
    let workspace = sums("limits: {time_limit: 0.5}\n");
    let sum = "print(sum(map(int, input().split())))\n";
    workspace
        .write("slow.py", format!("import time\nwhile time.process_time() < 0.9: pass\n{sum}"));
    assert_verdict(&workspace.check("slow.py -p p"), "TLE");
    assert_verdict(&workspace.check("slow.py -p p --judge boj"), "AC");

    std::fs::remove_file(workspace.path("p/submissions/accepted/sum.c")).unwrap();
    workspace.write(
        "p/submissions/accepted/a.py",
        "#!/usr/bin/python2\nprint(sum(map(int, raw_input().split())))\n",
    );
    workspace.write("p/submissions/accepted/b.py", sum).write("p/data/secret/2.in", "1 1\n");
    let report = workspace.check("sum.c -p p");
    assert_eq!((&report["verdict"], &report["fixed"]["cases"]), (&"AC".into(), &2.into()));
    assert_fault(&workspace.check("p/submissions/accepted/a.py"), 2, "unsupported");
}

#[test]
fn a_file_whose_name_the_format_does_not_allow_is_not_there() {
    let workspace = sums("");
    for name in ["1 (copy)", "-2", "묶음/1"] {
        workspace
            .write(&format!("p/data/secret/{name}.in"), "1 1\n")
            .write(&format!("p/data/secret/{name}.ans"), "7\n");
    }
    let report = workspace
        .write("p/submissions/accepted/a (old).c", "int main() { return 1; }")
        .check("sum.c -p p");
    assert_eq!(
        (&report["verdict"], &report["fixed"]["cases"]),
        (&"AC".into(), &1.into()),
        "{report:#}"
    );
}

#[test]
fn the_limits_on_output_code_validation_and_compilation_hold() {
    let padded = SUM_C.replace("printf(", r#"printf("%2000000s", ""); printf("#);
    assert_verdict(&sums("").write("padded.c", &padded).check("padded.c -p p"), "AC");
    assert_verdict(
        &sums("limits: {output: 1}").write("padded.c", &padded).check("padded.c -p p"),
        "OLE",
    );

    let long =
        sums("limits: {code: 1}").write("long.c", " ".repeat(1024) + SUM_C).check("long.c -p p");
    assert_verdict(&long, "CE");
    assert_has(&long["reason"], "limits.code");

    let slow =
        "#include <time.h>\nint main(void) { while (clock() < 1.5 * CLOCKS_PER_SEC); return 42; }";
    let workspace = sums("limits: {time_limit: 1, validation_time: 1}");
    assert_fault(
        &workspace.write("p/output_validator/v.c", slow).check("sum.c -p p"),
        3,
        "checker",
    );

    let hurried = sums("limits: {time_limit: 1, compilation_time: 0.001}").check("sum.c -p p");
    assert_verdict(&hurried, "CE");
    assert_has(&hurried["reason"], "compiling took over");
}

#[test]
fn answers_that_are_hints_blame_no_checker() {
    let workspace = sums("");
    workspace.write("p/data/secret/1.ans", "twice 18\n").write("in.format", "a: 0..9, b: 0..9\n");
    workspace.write(
        "p/output_validator/v.c",
        r#"#include <stdio.h>
        int main(int count, char **words) { int twice, sum;
            return fscanf(fopen(words[2], "r"), "twice %d", &twice) == 1 && scanf("%d", &sum) == 1 && 2 * sum == twice ? 42 : 43; }"#,
    );
    let report = workspace.check("sum.c -p p --input-format in.format --cases 20");
    assert_verdict(&report, "AC");
    assert_eq!(report["search"]["compared"], false);
    assert_has(&report["stderr"], "hints for the checker");
    assert_verdict(
        &workspace.write("less.c", SUM_C.replace("a + b", "a - b")).check("less.c -p p"),
        "WA",
    );
}

#[test]
fn a_solution_gets_its_tests_arguments_and_files() {
    let workspace = sums("limits: {time_limit: 1}\n");
    let solution = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(int count, char **words) { int a, b, more; scanf("%d %d", &a, &b);
            fscanf(fopen("in/more", "r"), "%d", &more); printf("%d\n", SUM + atoi(words[1]) + more); }"#;
    workspace.write("p/submissions/accepted/sum.c", solution.replace("SUM", "a + b"));
    workspace
        .write("p/data/secret/1.yaml", "args: ['100']\n")
        .write("p/data/secret/1.files/in/more", "20\n");
    workspace.write("p/data/secret/1.ans", "129\n").write("in.format", "a: 0..9, b: 0..9\n");
    let search = "-p p --input-format in.format --cases 100";
    assert_verdict(&workspace.check(&format!("p/submissions/accepted/sum.c {search}")), "AC");
    let ran = workspace
        .write("wrong.c", solution.replace("SUM", "9"))
        .run(&format!("check wrong.c {search}"));
    assert!(
        ["0 0", "arguments 100", &native("in/more")].iter().all(|it| ran.stdout.contains(it)),
        "{}",
        ran.stdout
    );
}

#[test]
fn a_validator_has_its_own_files_and_the_packages_constants() {
    let workspace = sums("constants: {least: 2, slack: {value: 3, tex: three}}\n");
    workspace.write("p/input_validators/range/most", "50\n").write(
        "p/input_validators/range/main.c",
        r#"#include <stdio.h>
        int main(void) { int most, a; fscanf(fopen("most", "r"), "%d", &most); scanf("%d", &a);
            return {{least}} <= a && a <= most ? 42 : 43; }"#,
    );
    for (input, code) in [("1 0\n", 1), ("2 0\n", 0), ("50 0\n", 0), ("51 0\n", 1)] {
        assert_eq!(workspace.run_with_input("validate -p p", input).code, code, "{input}");
    }
    workspace.write(
        "p/data/secret/test_group.yaml",
        "output_validator_args: [float_absolute_tolerance, '{{slack.value}}']",
    );
    assert_verdict(
        &workspace
            .write("near.c", SUM_C.replace("a + b", "a + b + 2"))
            .check("near.c -p p --cases 0"),
        "AC",
    );
}
