//! What a contestant reaches for: `run`, `--all`, `--flags`, a generator's arguments, and other tools' habits.

use serde_json::json;

use crate::judges::busy_sum;
use crate::workspace::{
    SUM_C, Workspace, assert_fault, assert_has, assert_verdict, can_run, is_unix,
};

#[test]
fn run_passes_the_output_on_and_tells_the_cost_apart() {
    let workspace = Workspace::with_sums();
    workspace.write(
        "loud.c",
        SUM_C.replace("printf(", r#"fputs("debug \033[2J", stderr); printf("\xff"); printf("#),
    );
    let output = workspace.command("run loud.c --input sum/test/1.in").output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(0), &b"\xff3\n"[..]));
    assert!(
        stderr.lines().any(|line| line == "debug \\u{1b}[2J")
            && stderr.contains("ms of 2 s")
            && stderr.contains("of 512 MB"),
        "{stderr}"
    );
    let piped = workspace.run_with_input("run add/sum.c -p 1072", "20 22");
    assert!(piped.stdout == "42\n" && piped.stderr.contains("of 128 MB"), "{}", piped.stderr);
}

#[test]
fn run_names_a_failure_and_exits_with_1() {
    let workspace = Workspace::with_sums();
    for (code, verdict) in [
        (busy_sum(1.0), "Time limit exceeded"),
        (SUM_C.replace("a + b", "a / (b - 2)"), "division by zero"),
        ("oops".into(), "Compile error"),
    ] {
        let ran =
            workspace.write("a.c", code).run("run a.c --input sum/test/1.in --time-limit 0.2");
        assert!(ran.code == 1 && ran.stderr.contains(verdict), "{}", ran.stderr);
    }
    assert_eq!(workspace.run("run a.c --input absent").code, 2);
}

#[test]
fn all_lists_every_test_and_then_shows_the_first_failure() {
    let workspace = Workspace::with_sums();
    for (name, input, answer) in [(2, "7 0", "7"), (3, "8 1", "9"), (4, "3 3", "6")] {
        workspace
            .write(&format!("sum/test/{name}.in"), input)
            .write(&format!("sum/test/{name}.out"), answer);
    }
    workspace
        .write("sum/test/5.in", "1 1")
        .write("a.c", SUM_C.replace("a + b", "a + b + (a / b == 1 && a == 3)"));
    let report = workspace.check("a.c -p sum --all");
    let results: Vec<_> = report["tests"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["name"], it["verdict"]]))
        .collect();
    assert_eq!(
        json!(results),
        json!([["1.in", "AC"], ["2.in", "RE"], ["3.in", "AC"], ["4.in", "WA"], ["5.in", null]])
    );
    assert_verdict(&report, "RE");
    let shown = workspace.run("check a.c -p sum --all").stdout;
    assert!(
        shown.contains("4.in  ✗ Wrong answer") && shown.contains("5.in  ! Not judged"),
        "{shown}"
    );
    assert!(workspace.check("a.c -p sum")["tests"].is_null());
}

#[test]
fn flags_reach_the_solutions_compiler_and_no_other() {
    let workspace = Workspace::with_sums();
    workspace.write("my lib/one.h", "#define ONE 1\n").write(
        "a.c",
        format!("#include <one.h>\n{}", SUM_C.replace("a + b", "a + b + MORE - ONE")),
    );
    workspace.write("add/sum.c", format!("#ifdef MORE\n#error\n#endif\n{SUM_C}"));
    let check = |flags: &str| {
        workspace.check(&format!("a.c -p add --cases 5 --flags \"-I'my lib' {flags}\""))
    };
    assert_verdict(&check("-DMORE=1"), "AC");
    if is_unix("the address sanitizer") {
        assert_verdict(&check("-DMORE=1 -fsanitize=address,undefined"), "AC");
    }
    assert_verdict(&check("-DMORE=2"), "WA");
    assert_fault(&check("-DMORE=1 --no-such-flag"), 2, "usage");
    if can_run("a.py") {
        assert_fault(
            &workspace.write("a.py", "print(3)").check("a.py -p sum --flags -O2"),
            2,
            "usage",
        );
    }
}

#[test]
fn a_generator_gets_its_arguments_and_then_the_seed() {
    let workspace = Workspace::with_sums();
    let generator = "#include <stdio.h>\nint main(int count, char **words) { while (*++words) printf(\"[%s]\", *words); }";
    workspace
        .write("my gen.c", generator)
        .write("gen.c", generator)
        .write("own/problem.toml", "generator = '../gen.c 3'");
    let seed = workspace.run("gen --generator 'my gen.c'").stdout.trim().to_owned();
    for (flags, expected) in [
        (r#"--generator "gen.c 10 'a b' $HOME""#, format!("[10][a b][$HOME]{seed}")),
        ("--generator 'gen.c {seed} 5'", format!("{seed}[5]")),
        ("-p own", format!("[3]{seed}")),
    ] {
        assert_eq!(workspace.run(&format!("gen {flags}")).stdout.trim(), expected);
    }
}

#[test]
fn a_reference_and_a_generator_given_as_sources_get_one_message() {
    let workspace = Workspace::new();
    for name in ["a.c", "brute.c", "gen.c", "b.c", "c.c"] {
        workspace.write(name, SUM_C);
    }
    for (sources, meant) in [
        ("a.c brute.c gen.c", "a.c --reference brute.c --generator gen.c"),
        ("gen.c a.c b.c --seed 3", "--generator gen.c a.c --reference b.c --seed 3"),
        ("a.c b.c c.c", "a.c --reference b.c --generator c.c"),
    ] {
        let ran = workspace.run(&format!("check {sources}"));
        assert_eq!(
            (ran.code, ran.stdout.as_str(), ran.stderr.matches("error:").count()),
            (2, "", 1)
        );
        assert!(ran.stderr.ends_with(&format!("  banrye check {meant}\n")), "{}", ran.stderr);
    }
    assert_eq!(workspace.run("check a.c brute.c gen.c --json").stdout.lines().count(), 3);
}

#[test]
fn a_call_that_can_judge_nothing_says_so_before_it_compiles() {
    let workspace = Workspace::with_sums();
    workspace.write("broken.c", "oops");
    for flags in ["--reference broken.c", "-p add --search-time 0", "--interactor broken.c"] {
        let report = workspace.check(&format!("broken.c {flags}"));
        assert_fault(&report, 3, "no-cases");
        assert_has(&report["stderr"], "--input-format");
    }
}
