//! Mean trials to shrink each known failure, beside Hypothesis, and the time for huge inputs.
//!
//! Each side starts from the first failure that its own search finds. Needs `python3`; the first
//! run installs Hypothesis under `target/`.

#[path = "../crates/format/src/tests/cases.rs"]
mod cases;

use std::collections::HashMap;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use banrye_format::harness::Subject;
use cases::{CASES, has_fork, overflows};

const SEEDS: u64 = 20;

fn main() {
    huge_inputs();
    let theirs = hypothesis();
    println!("\n{:18}{:>8}{:>12}{:>10}", "mean trials", "banrye", "Hypothesis", "minimal");
    let mut wins = 0;
    for case in CASES {
        let subject = Subject::new(case.description);
        let run = |seed| subject.shrink(&subject.first_failure(seed, case.fails), case.fails);
        let runs: Vec<(String, usize)> = (0..SEEDS).map(run).collect();
        let ours = runs.iter().map(|run| run.1).sum::<usize>() as f64 / SEEDS as f64;
        let minimal = runs.iter().filter(|run| run.0 == case.smallest).count();
        wins += usize::from(ours < theirs[case.name]);
        println!("{:18}{ours:8.1}{:12.1}{minimal:7}/{SEEDS}", case.name, theirs[case.name]);
    }
    println!("fewer trials on {wins} of {}", CASES.len());
}

fn huge_inputs() {
    let time = |name: &str, subject: &Subject, failing: &str, fails: fn(&str) -> bool| {
        let start = Instant::now();
        let (shrunk, trials) = subject.shrink(failing, fails);
        println!("{name}: {} bytes after {trials} trials, {:.2?}", shrunk.len(), start.elapsed());
    };
    let list = Subject::new("n: 1..200_000\na[n]: 1..1e9");
    time("200,000 numbers", &list, &list.largest(0), overflows);
    time("200,000 numbers, of which 50,000 must stay", &list, &list.largest(0), |text| {
        text.bytes().filter(|byte| *byte == b' ').count() + 1 >= 50_000
    });
    let tree = Subject::new("n: 1..100_000\ntree n { u, v }");
    let edges: String = (2..=100_000).map(|child| format!("{} {child}\n", child / 2)).collect();
    time("a tree of 100,000 vertices", &tree, &format!("100000\n{edges}"), has_fork);
}

/// Mean trials by the name of the case.
fn hypothesis() -> HashMap<String, f64> {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let python = scratch.join("venv/bin/python");
    let run = |command: &mut Command| {
        let output = command.current_dir(scratch).stderr(Stdio::inherit()).output();
        let output = output.expect("Python starts");
        assert!(output.status.success(), "{command:?} failed");
        String::from_utf8_lossy(&output.stdout).into_owned()
    };
    run(Command::new("python3").args(["-m", "venv", "venv"]));
    run(Command::new(&python).args(["-m", "pip", "install", "--quiet", "hypothesis==6.177.3"]));
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/shrink/twins.py");
    let report = run(Command::new(&python).arg(script).arg(SEEDS.to_string()));
    let entry = |line: &str| {
        let (name, mean) = line.split_once('\t')?;
        Some((name.to_owned(), mean.parse().ok()?))
    };
    report.lines().filter_map(entry).collect()
}
