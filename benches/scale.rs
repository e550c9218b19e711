//! Processor time for each byte, and peak memory as a multiple of the input's bytes, when generating and
//! validating. Each shape is measured near the 64 MiB limit and at a sixteenth of that: linear work
//! shows as about the same figures at both sizes.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use banrye_format::harness::Subject;

/// A name, a description in which `N` is a count, and the count that nears the limit. Values are
/// as short as the shape allows, which is the worst case for memory.
const SHAPES: &[(&str, &str, usize)] = &[
    ("list", "a[N]: 0..9", 32_000_000),
    ("nested", "repeat N { repeat 2 { repeat 2 { repeat 2 { x: 0..9 } } } }", 4_000_000),
    ("either", "repeat N.. { either { x: 0..4 } or { y: 5..9 } }", 32_000_000),
    ("words", "a[N]: /[a-z]/", 32_000_000),
    ("long word", "s: /[1-9][0-9]{N}a{0,1}/", 64_000_000),
    ("sorted", "a[N]: 0..9 sorted", 32_000_000),
    ("permutation", "p[N]: permutation", 8_000_000),
    ("distinct words", "repeat N distinct(s) { s: /[!-~]{4}/ }", 12_800_000),
    ("capped sum", "a[N]: 0..9\nrequire sum(a) <= 5 * N", 32_000_000),
    ("deferred count", "a[N]: 0..9\nx: 0..9\nrequire count(a, x) > 0", 32_000_000),
    ("tree", "tree N { u, v }", 4_000_000),
    ("simple graph", "graph 9999, N simple connected { u, v }", 6_400_000),
    ("DAG", "graph 9, N directed acyclic { u, v }", 16_000_000),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [job, description, file] = &arguments[..] {
        return measure(job, description, Path::new(file));
    }
    println!("{:16}{:>6}{:>22}{:>22}", "", "MiB", "generate: ns, memory", "validate: ns, memory");
    let file = tempfile::NamedTempFile::new().expect("there is room for a file");
    for (name, description, count) in SHAPES {
        for count in [count / 16, *count] {
            // A process for each, as the peak of memory never falls.
            let [generating, validating] = ["generate", "validate"].map(|job| {
                let mut child = Command::new(env::current_exe().expect("the benchmark has a path"));
                child.args([job, &description.replace('N', &count.to_string())]).arg(file.path());
                let output = child.output().expect("the benchmark starts");
                assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
                String::from_utf8_lossy(&output.stdout).into_owned()
            });
            let bytes = file.as_file().metadata().expect("the input is there").len();
            println!("{name:16}{:6.1}{generating:>22}{validating:>22}", bytes as f64 / 1048576.0);
        }
    }
}

/// The memory includes the input's own text.
fn measure(job: &str, description: &str, file: &Path) {
    let subject = Subject::new(description);
    let (idle, start) = (peak_bytes(), busy_nanoseconds());
    let text = if job == "generate" {
        subject.largest(0)
    } else {
        let text = fs::read_to_string(file).expect("the input is there");
        assert!(subject.accepts(&text));
        text
    };
    let (end, peak) = (busy_nanoseconds(), peak_bytes());
    let ratio =
        |(peak, idle): (usize, usize)| format!("{:.1}×", (peak - idle) as f64 / text.len() as f64);
    let memory = peak.zip(idle).map_or("?".to_owned(), ratio);
    let each = |(end, start): (usize, usize)| ((end - start) / text.len()).to_string();
    print!("{}{memory:>8}", end.zip(start).map_or("?".to_owned(), each));
    fs::write(file, text).expect("there is room for the input");
}

/// Known on Linux only. Unlike the clock, it does not count the turns of other programs.
fn busy_nanoseconds() -> Option<usize> {
    fs::read_to_string("/proc/self/schedstat").ok()?.split_whitespace().next()?.parse().ok()
}

/// Known on Linux only.
fn peak_bytes() -> Option<usize> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<usize>().ok()? * 1024)
}
