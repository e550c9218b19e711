//! The time to a first failure with feedback, without it, and for libFuzzer. Needs clang and its libFuzzer.

mod bench_folder;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use bench_folder::{Folder, Result, medians, timed};

const PROGRAMS: [&str; 10] = [
    "halves", "overflow", "ties", "boxes", "calendar", "sentinel", "modulus", "budget", "streak",
    "pattern",
];
const SECONDS: u32 = 5;

fn main() -> Result<()> {
    let folder = Folder::new()?;
    for file in Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/feedback").read_dir()? {
        let file = file?;
        std::fs::copy(file.path(), folder.path(file.file_name()))?;
    }
    println!("{:10} {:>9} {:>9} {:>9}", "program", "feedback", "blind", "libFuzzer");
    for name in PROGRAMS {
        let text = std::fs::read_to_string(folder.path(format!("{name}.c")))?;
        let description = text.lines().next().unwrap_or_default().trim_start_matches("// ");
        std::fs::write(folder.path("format"), description.replace(", ", "\n"))?;
        std::fs::write(folder.path("wrong.c"), format!("#define WRONG 1\n{text}"))?;
        build_the_fuzzer(&folder, name, description)?;
        let check = |flags: String| {
            let problem = format!("--reference {name}.c --input-format format --judge boj");
            to_fail(folder.check(&format!("wrong.c {problem} --jobs 1 --shrink-time 0 {flags}")))
        };
        // So that no figure holds a build.
        check("--cases 300".into())?;
        let mut seed = 0;
        let times = medians(|| {
            seed += 1;
            let flags = format!("--search-time {SECONDS} --seed {seed}");
            let fuzzing =
                format!("-use_value_profile=1 -max_len=400 -max_total_time={SECONDS} -seed={seed}");
            Ok([
                check(flags.clone())?,
                check(flags + " --no-feedback")?,
                to_fail(folder.command(folder.path("fuzzer"), &fuzzing))?,
            ])
        })?;
        let [feedback, blind, peer] =
            times.map(|it| if it.is_finite() { format!("{it:.2} s") } else { "-".into() });
        println!("{name:10} {feedback:>9} {blind:>9} {peer:>9}");
    }
    Ok(())
}

fn build_the_fuzzer(folder: &Folder, name: &str, description: &str) -> Result<()> {
    let bounds =
        Vec::from_iter(description.split(", ").filter_map(|it| Some(it.split_once("..")?.1)));
    for (wrong, side) in ["right", "wrong"].into_iter().enumerate() {
        let flags = format!("-DFUZZED -DWRONG={wrong} -Dsolve={side} -c {name}.c -o {side}.o");
        timed(&mut folder.command("clang", &format!("-O2 -fsanitize=fuzzer-no-link {flags}")))?;
    }
    let flags =
        format!("-DMOST_VALUES={} -DHIGHEST={} harness.c right.o wrong.o", bounds[0], bounds[1]);
    timed(&mut folder.command("clang", &format!("-O2 -fsanitize=fuzzer {flags} -o fuzzer")))
        .map(drop)
}

/// Seconds, or infinity if it finds no failure.
fn to_fail(mut command: Command) -> Result<f64> {
    let (started, output) = (Instant::now(), command.output()?);
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let has_failed = text.contains(r#""verdict":"WA""#) || text.contains("deadly signal");
    assert!(has_failed != output.status.success(), "{command:?}: {text}");
    Ok(if has_failed { started.elapsed().as_secs_f64() } else { f64::INFINITY })
}
