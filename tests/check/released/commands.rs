//! Commands, flags and exit codes.

use std::io::{BufRead, BufReader};

use serde_json::Value;

use super::{busy_c, hungry_c, workspace};
use crate::running::{press_ctrl_c, start};
use crate::workspace::{SUM_C, Workspace, assert_fault, assert_verdict};

#[track_caller]
pub(super) fn printed(workspace: &Workspace, line: &str, input: &str) -> String {
    let ran = workspace.run_with_input(line, input);
    assert!(ran.code == 0 && !ran.stdout.is_empty(), "{line}: {}\n{}", ran.code, ran.stderr);
    ran.stdout
}

#[test]
fn list_solve_and_explain_take_their_arguments() {
    let workspace = Workspace::new();
    let game = "0111\n".repeat(10);
    for (id, input, answer, values) in [
        ("1011", "1\n0 10\n", "6\n", "0 10"),
        ("1072", "100 80\n", "6\n", "100 80"),
        ("24467", &game, "LOSE\n", "do 도 0111 do do do do do do do"),
    ] {
        assert!(printed(&workspace, "list", "").contains(id));
        workspace.write("input", input);
        for (file, stdin) in [("", input), ("-", input), ("input", "")] {
            assert_eq!(printed(&workspace, &format!("solve {id} {file}"), stdin), answer);
        }
        let explain =
            |rest: &str, stdin| printed(&workspace, &format!("explain {id} {rest}"), stdin);
        assert_eq!(explain(values, ""), explain("", input));
        assert!(explain("--html -", input).contains("<html"));
        assert_eq!(workspace.run(&format!("explain {id} {values} --html {id}.html")).code, 0);
        assert!(workspace.read(&format!("{id}.html")).contains("<html"));
    }
}

#[test]
fn help_version_and_completions_are_printed() {
    let workspace = Workspace::new();
    for flag in ["-V", "--version"] {
        assert!(printed(&workspace, flag, "").contains(env!("CARGO_PKG_VERSION")));
    }
    for command in ["list", "solve", "explain", "check", "gen", "validate", "new", "completions"] {
        let own = ["help {}", "{} -h", "{} --help"].map(|line| line.replace("{}", command));
        for line in own.iter().map(String::as_str).chain(["help", "-h", "--help"]) {
            assert!(printed(&workspace, line, "").contains(command), "{line}");
        }
    }
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(printed(&workspace, &format!("completions {shell}"), "").contains("banrye"));
    }
}

#[test]
fn locale_and_color_stand_before_or_after_the_command() {
    let workspace = Workspace::new();
    let is_korean = |character| ('가'..='힣').contains(&character);
    for line in ["{} explain 1011 0 10", "explain 1011 0 10 {}"] {
        let with = |flag| printed(&workspace, &line.replace("{}", flag), "");
        assert!(
            with("--locale ko").contains(is_korean) && !with("--locale en").contains(is_korean)
        );
        let colored = ["--color always", "--color auto", "--color never"].map(with);
        assert_eq!(colored.map(|text| text.contains('\x1b')), [true, false, false]);
    }
}

#[test]
fn gen_validate_and_new_take_their_flags() {
    let workspace = workspace();
    let generated = |flags: &str| printed(&workspace, &format!("gen {flags}"), "");
    let described = "--input-format add/input.format";
    let ten = |problem: &str, seed| -> Vec<_> {
        (30..40).map(|case| generated(&format!("{problem} --seed {seed} --case {case}"))).collect()
    };
    let first = ten("-p add", 1);
    assert!(first.iter().any(|input| *input != first[0]));
    assert_ne!(first, ten("-p add", 2));
    assert_eq!([ten("--problem add", 1), ten(described, 1)], [first.clone(), first]);
    let programs =
        "--generator released/every-key/generator.c --validator released/every-key/validator.c";
    assert_eq!(generated(programs), "777 333\n");

    workspace.write("good.in", "1 2\n").write("bad.in", "13 1001\n");
    for problem in ["-p add", "--problem add", described, programs] {
        let code = |files, stdin| {
            workspace.run_with_input(&format!("validate {problem} {files}"), stdin).code
        };
        let by_name = [code("good.in", ""), code("good.in bad.in", ""), code("absent.in", "")];
        assert_eq!(
            (by_name, code("", "1 2"), code("-", "13 1001")),
            ([0, 1, 2], 0, 1),
            "{problem}"
        );
    }

    assert_eq!([workspace.run("new mine").code, workspace.run("new mine").code], [0, 2]);
    let in_its_folder =
        |line| workspace.finish(workspace.command(line).current_dir(workspace.path("mine")));
    assert_eq!(in_its_folder("gen").code, 0);
}

#[test]
fn check_takes_a_problem_or_its_parts() {
    let workspace = workspace();
    let check = |arguments: &str| workspace.check(&format!("{arguments} --cases 50"));
    let reference = "--reference right.c";
    for problem in
        ["-p add", "--problem add", &format!("{reference} --input-format add/input.format")]
    {
        assert_eq!(check(&format!("wrong.c {problem}"))["counterexample"]["input"], "1 1\n");
    }
    let generator = "--generator released/every-key/generator.c --shrink-time 0";
    let generated = check(&format!("wrong.c {reference} {generator}"));
    assert_eq!(generated["counterexample"]["input"], "777 333\n");

    workspace.write("13.in", "13 1\n").write("13.out", "14\n");
    let validated =
        check("right.c -p add --input 13.in --validator released/every-key/validator.c");
    assert_fault(&validated, 2, "input");
    assert_verdict(&check("right.c --input 13.in --expected 13.out"), "AC");
    assert_verdict(&check("wrong.c --input 13.in --expected 13.out"), "WA");
    let piped = |input| workspace.run_with_input("check wrong.c -p add --input -", input).code;
    assert_eq!([piped("1 2"), piped("1 1")], [0, 1]);

    workspace.write("high.c", SUM_C.replace("a + b", "a + b + 1"));
    assert_verdict(&check("high.c -p sum"), "WA");
    assert_verdict(&check("high.c -p sum --checker released/every-key/checker.c"), "AC");
    assert_verdict(&check("high.c -p sum --float 0.5"), "AC");
}

#[test]
fn check_takes_the_flags_of_the_search() {
    let workspace = workspace();
    let searched = workspace.check("right.c -p add --cases 7 --seed 9 --jobs 1 --cold");
    assert_verdict(&searched, "AC");
    assert_eq!([&searched["search"]["cases"], &searched["search"]["seed"]], [7, 9]);
    let untried = workspace.check(
        "wrong.c -p sum --input-format add/input.format --reference right.c --search-time 0",
    );
    assert_verdict(&untried, "AC");
    assert_verdict(&workspace.check("right.c -p add --search-time 0.1"), "AC");

    workspace.write("big.in", "900 900\n");
    for (seconds, input) in [("0", "900 900\n"), ("100.5", "1 1\n")] {
        let flags = format!("--input big.in --shrink-time {seconds} --save {seconds}");
        assert_verdict(&workspace.check(&format!("wrong.c -p add {flags}")), "WA");
        assert_eq!(workspace.read(&format!("{seconds}/counterexample-1.in")), input);
    }
    assert_eq!(workspace.read("0/counterexample-1.out"), "1800\n");
}

#[test]
fn check_takes_the_flags_of_running() {
    let workspace = workspace();
    workspace.write("busy.c", busy_c(1.0)).write("hungry.c", hungry_c()).write("sum.txt", SUM_C);
    assert_verdict(&workspace.check("busy.c -p sum --time-limit 0.1"), "TLE");
    assert_verdict(&workspace.check("hungry.c -p sum --memory-limit 32"), "MLE");
    assert_verdict(&workspace.check("sum.txt -p sum --lang c"), "AC");
    let write = format!("{{ fputs(\"ran\", fopen({:?}, \"w\"));", workspace.path("mark"));
    workspace.write("writes.c", SUM_C.replacen('{', &write, 1));
    assert_verdict(&workspace.check("writes.c -p sum --no-guard"), "AC");
    assert_eq!(workspace.read("mark"), "ran");
}

#[test]
fn watch_checks_again_at_a_save_until_ctrl_c() {
    let workspace = workspace();
    let mut command = workspace.command("check right.c -p sum --watch --json");
    let mut banrye = start(&mut command);
    let mut lines = BufReader::new(banrye.stdout.take().unwrap()).lines();
    let mut verdict = || {
        serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap()["verdict"].take()
    };
    let before = verdict();
    workspace.write("draft", SUM_C.replace("a + b", "a - b"));
    std::fs::rename(workspace.path("draft"), workspace.path("right.c")).unwrap();
    let after = verdict();
    press_ctrl_c(&banrye);
    assert_eq!(banrye.wait().unwrap().code(), Some(130));
    assert_eq!([before, after], ["AC", "WA"]);
}

#[test]
fn exit_codes_keep_their_meanings_and_the_highest_wins() {
    let workspace = workspace();
    workspace.write("typo.c", "oops");
    for (line, code) in [
        ("check right.c -p add --cases 5", 0),
        ("check wrong.c right.c -p add --cases 50", 1),
        ("check typo.c -p sum", 1),
        ("check typo.c absent.c right.c -p sum", 2),
        ("check right.c -p sum --no-such-flag", 2),
        ("solve 1072", 2),
        ("check right.c -p add --reference typo.c", 3),
    ] {
        assert_eq!(workspace.run(line).code, code, "{line}");
    }
}
