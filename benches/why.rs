//! Variants a second in `why`, beside building and running each by itself. The programs fill a
//! knapsack greedily, which no edit mends. Needs gcc, g++, a JDK, Python and Node.js.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod bench_folder;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Instant;

use bench_folder::{Folder, Result, medians, timed};
use serde_json::Value;

/// Each source, its comment sign, and the commands that build and run it.
const LANGUAGES: [(&str, &str, &[&str]); 5] = [
    ("greedy.c", "//", &["gcc -O2 -w greedy.c -o variant", "./variant"]),
    ("greedy.cpp", "//", &["g++ -O2 -w greedy.cpp -o variant", "./variant"]),
    ("Main.java", "//", &["javac Main.java", "java Main"]),
    ("greedy.py", "#", &["/usr/bin/python3 greedy.py"]),
    ("greedy.js", "//", &["node greedy.js"]),
];
const VARIANTS_A_CORE: usize = 4;

fn main() -> Result<()> {
    let folder = Folder::new()?;
    let problem = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/why");
    println!("{:12}{:>10}{:>10}{:>14}{:>8}", "", "variants", "a second", "each alone", "ratio");
    for (name, comment, commands) in LANGUAGES {
        let mut source = fs::read_to_string(problem.join(name))?;
        let [variants, together, alone] = medians(|| {
            // So that no build of an earlier round is in the cache.
            source += &format!("{comment}\n");
            fs::write(folder.path(name), &source)?;
            let mut why = folder.command(
                env!("CARGO_BIN_EXE_banrye"),
                &format!("why --json --edit-time 60 {name}"),
            );
            let report: Value =
                serde_json::from_slice(&why.arg("-p").arg(&problem).output()?.stdout)?;
            let figure = |field| report["edit_search"][field].as_f64().ok_or("no search");
            let input = report["counterexample"]["input"].as_str().ok_or("no counterexample")?;
            let alone = each_alone(&folder, (name, &source), commands, input)?;
            Ok([figure("variants")?, figure("variants")? / figure("seconds")?, alone])
        })?;
        println!("{name:12}{variants:>10}{together:>10.0}{alone:>14.1}{:>8.0}", together / alone);
    }
    Ok(())
}

/// Variants a second on all cores, with only one run for each.
fn each_alone(
    folder: &Folder,
    (name, source): (&str, &str),
    commands: &[&str],
    input: &str,
) -> Result<f64> {
    let work = |core: usize| -> Result<()> {
        let own = folder.path(core.to_string());
        fs::create_dir_all(&own)?;
        fs::write(own.join("input"), input)?;
        for variant in 0..VARIANTS_A_CORE {
            fs::write(own.join(name), source.replace("total = 0", &format!("total = {variant}")))?;
            for line in commands {
                let mut words = line.split(' ');
                let mut command = Command::new(words.next().ok_or("no program")?);
                timed(command.args(words).current_dir(&own).stdin(File::open(own.join("input"))?))?;
            }
        }
        Ok(())
    };
    let (cores, started) = (thread::available_parallelism()?.get(), Instant::now());
    thread::scope(|scope| {
        for core in 0..cores {
            scope.spawn(move || work(core).expect("a variant builds and runs"));
        }
    });
    Ok((cores * VARIANTS_A_CORE) as f64 / started.elapsed().as_secs_f64())
}
