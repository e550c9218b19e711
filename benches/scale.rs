//! Time and memory for each value, when generating and validating 100,000 and 1,000,000 values.
//! Linear work shows as about the same figures at both sizes.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use banrye::format_harness::Subject;

/// A name, a description in which `N` is the count, and the values for each unit of the count.
const SHAPES: &[(&str, &str, usize)] = &[
    ("list", "n: 1..N\na[n]: -1e9..1e9", 1),
    ("distinct", "n: 1..N\na[n]: 1..1e18 distinct", 1),
    ("capped sum", "n: 1..N\na[n]: 0..100\nrequire sum(a) <= 10 * n", 1),
    ("tree", "n: 1..N\ntree n { u, v }", 2),
    ("graph", "n: 1..N/2, m: 1..N\ngraph n, m simple connected { u, v }", 2),
    ("queries", "q: 1..N\nrepeat q { l: 1..q, r: l..q }", 2),
    ("words", "n: 1..N\nrepeat n { s: /[a-z]{1,10}/ }", 1),
];

fn main() {
    let numbers: Vec<usize> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    if let [shape, values] = numbers[..] {
        return measure(shape, values);
    }
    println!(
        "{:12}{:>9}{:>14}{:>14}{:>12}",
        "per value", "values", "generate, ns", "validate, ns", "peak bytes"
    );
    // A process for each, as the peak of memory never falls.
    for shape in 0..SHAPES.len() {
        for values in [100_000, 1_000_000] {
            let mut child = Command::new(env::current_exe().expect("the benchmark has a path"));
            let status = child.args([shape, values].map(|number| number.to_string())).status();
            assert!(status.expect("the benchmark starts").success());
        }
    }
}

fn measure(shape: usize, values: usize) {
    let (name, description, width) = SHAPES[shape];
    let subject = Subject::new(&description.replace('N', &(values / width).to_string()));
    let (idle, start) = (peak_bytes(), Instant::now());
    let text = subject.largest(0);
    let generating = start.elapsed();
    assert!(subject.accepts(&text));
    let [generate, validate] =
        [generating, start.elapsed() - generating].map(|time| time.as_nanos() / values as u128);
    let memory = peak_bytes()
        .zip(idle)
        .map_or("?".to_owned(), |(peak, idle)| ((peak - idle) / values).to_string());
    println!("{name:12}{values:9}{generate:14}{validate:14}{memory:>12}");
}

/// Known on Linux only.
fn peak_bytes() -> Option<usize> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<usize>().ok()? * 1024)
}
