//! Every solution in `tests/gallery/ID/EXPECTATION/` gets the result that its folder names.
//!
//! Those in `search-only` pass every stored test, so they are the ones that a warm runtime has to
//! catch. A file named `*.pypy.py` runs on PyPy.

use std::path::Path;

use serde_json::Value;

use crate::workspace::{PYTHON, Workspace, assert_verdict, can_run, has, in_project, quoted};

fn assert_gallery(id: &str) {
    let workspace = Workspace::new();
    let files = walkdir::WalkDir::new(in_project("tests/gallery").join(id)).min_depth(2);
    let files: Vec<_> = files.into_iter().map(|entry| entry.unwrap().into_path()).collect();
    assert!(files.len() > 10);
    assert!(files.iter().any(|file| expectation_of(file) == "search-only"));
    for file in &files {
        let on_pypy = file.to_str().unwrap().ends_with(".pypy.py");
        let runs_here = if on_pypy { has("pypy3") } else { can_run(file) };
        if runs_here {
            assert_solution(&workspace, file, id, if on_pypy { "--lang pypy" } else { "" });
        }
    }
}

fn expectation_of(file: &Path) -> &str {
    file.parent().and_then(Path::file_name).unwrap().to_str().unwrap()
}

fn assert_solution(workspace: &Workspace, file: &Path, id: &str, flags: &str) {
    let expectation = expectation_of(file);
    let cases = if expectation == "accepted" { 25 } else { 3000 };
    let arguments = format!("{} -p {id} --cases {cases} --shrink-time 0 {flags}", quoted(file));
    let warm = workspace.check(&arguments);
    let mistake: Value = match expectation {
        "accepted" | "unnamed" | "search-only" => Value::Null,
        named => named.into(),
    };
    assert_eq!(warm["exit"], i32::from(expectation != "accepted"), "{warm:#}");
    assert_eq!(warm["mistake"], mistake, "{warm:#}");
    if expectation == "search-only" {
        assert_verdict(&warm, "WA");
        // With all of them searched, it would be a fresh run of the largest input that failed.
        assert!((1..cases).contains(&warm["search"]["cases"].as_u64().unwrap()), "{warm:#}");
    }
    // Nothing has run warm where a stored test failed.
    if warm["counterexample"]["origin"] == "test" {
        return;
    }
    let fresh = workspace.check(&format!("{arguments} --cold"));
    for field in ["verdict", "mistake"] {
        assert_eq!(warm[field], fresh[field], "{warm:#}\n{fresh:#}");
    }
    assert_eq!(warm["search"]["cases"], fresh["search"]["cases"], "{warm:#}\n{fresh:#}");
    for field in ["input", "expected", "actual"] {
        let [warm, fresh] = [&warm, &fresh].map(|report| &report["counterexample"][field]);
        assert_eq!(warm, fresh, "{}", file.display());
    }
}

#[test]
#[ignore = "a long run"]
fn solutions_to_1011_get_their_results_warm_and_fresh() {
    assert_gallery("1011");
}

#[test]
#[ignore = "a long run"]
fn solutions_to_1072_get_their_results_warm_and_fresh() {
    assert_gallery("1072");
}

#[test]
#[ignore = "a long run"]
fn solutions_to_24467_get_their_results_warm_and_fresh() {
    assert_gallery("24467");
}

#[test]
fn pypy_runs_a_python_solution() {
    if has("pypy3") {
        let file = quoted(&in_project("tests/gallery/1011/accepted/slow_walk.py"));
        let report = Workspace::new().check(&format!("{file} -p 1011 --lang pypy --cases 25"));
        assert_verdict(&report, "AC");
        assert_eq!(report["language"], "pypy");
    }
}

#[test]
fn a_rate_in_doubles_is_shrunk_to_the_proved_smallest_input() {
    for (file, input) in [("double.c", "49 28\n"), ("at_the_start.cpp", "50 29\n")] {
        let file = in_project("tests/gallery/1072/float-rate").join(file);
        if can_run(&file) {
            let report = Workspace::new().check(&format!("{} --shrink-time 1000", quoted(&file)));
            assert_eq!(report["counterexample"]["input"], input, "{report:#}");
            assert_eq!(report["counterexample"]["smallest"], true, "{report:#}");
            assert_eq!(report["mistake"], "float-rate");
        }
    }
}

#[test]
#[ignore = "a long run"]
fn each_example_accepts_its_solution_and_shrinks_its_wrong_one() {
    let workspace = Workspace::new();
    let folders = in_project("examples").read_dir().unwrap().map(|it| it.unwrap().path());
    let folders = Vec::from_iter(folders.filter(|it| it.join("problem.toml").exists()));
    assert!(folders.len() >= 5);
    for folder in folders.iter().filter(|it| !it.join("brute.py").exists() || has(PYTHON)) {
        let check = |name, cases| {
            workspace.check(&format!("{} --cases {cases}", quoted(&folder.join(name))))
        };
        assert_verdict(&check("solution.c", 30), "AC");
        let wrong = check("wrong.c", 3000);
        assert_verdict(&wrong, "WA");
        assert!(wrong["counterexample"]["input"].as_str().unwrap().len() < 60, "{wrong:#}");
    }
}
