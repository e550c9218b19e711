//! `banrye solve 1011` against two O(√d) loops in C, whole process against whole process, and its
//! time and memory as the input grows. Run it with `cargo bench --bench solve`.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let [input, ours, theirs, rival] =
        ["trips", "ours", "theirs", "rival"].map(|name| folder.path().join(name));

    write_trips(&input, 100_000)?;
    let fast = median_time(&mut banrye(), &input, &ours, 51)?;
    println!("100,000 random trips, median wall time\n  {:<14}  {fast:>9.2?}", "banrye");
    for name in ["ends_in_turn.c", "both_ends.c"] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/solve").join(name);
        let built = Command::new("cc").arg("-O2").arg(source).arg("-o").arg(&rival).status()?;
        assert!(built.success(), "cc failed");
        let slow = median_time(&mut Command::new(&rival), &input, &theirs, 5)?;
        assert!(fs::read(&ours)? == fs::read(&theirs)?, "the answers differ");
        println!("  {name:<14}  {slow:>9.2?}  {:.0} times as long", slow.div_duration_f64(fast));
    }

    println!("\n{:>10}  {:>9}  {:>9}  {:>11}", "trips", "time", "a trip", "peak memory");
    for trips in [100_000, 1_000_000, 10_000_000] {
        write_trips(&input, trips)?;
        let time = median_time(&mut banrye(), &input, &ours, 5)?;
        let memory = peak_memory(&input, trips)?.unwrap_or_else(|| "unknown".into());
        println!("{trips:>10}  {time:>9.2?}  {:>9?}  {memory:>11}", time / trips);
    }
    Ok(())
}

fn banrye() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
    command.args(["solve", "1011"]);
    command
}

/// Both ends of each trip are uniform over the judge's range.
fn write_trips(path: &Path, trips: u32) -> io::Result<()> {
    let (mut random, mut file) = (Pcg64Mcg::seed_from_u64(0), BufWriter::new(File::create(path)?));
    writeln!(file, "{trips}")?;
    for _ in 0..trips {
        let [one, other] = [(); 2].map(|()| random.random_range(0..i32::MAX));
        writeln!(file, "{} {}", one.min(other), one.max(other) + 1)?;
    }
    file.flush()
}

fn median_time(
    command: &mut Command,
    input: &Path,
    output: &Path,
    runs: usize,
) -> Result<Duration> {
    let mut times = Vec::new();
    for _ in 0..runs {
        command.stdin(File::open(input)?).stdout(File::create(output)?);
        let start = Instant::now();
        assert!(command.status()?.success(), "{command:?} failed");
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[runs / 2])
}

/// Linux's own high-water mark, read after the last answer while `solve` waits for the input to
/// end. The figure that `wait4` gives would include this benchmark's memory.
fn peak_memory(input: &Path, trips: u32) -> Result<Option<String>> {
    let mut child = banrye().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let mut file = File::open(input)?;
    let feeder = std::thread::spawn(move || io::copy(&mut file, &mut stdin).map(|_| stdin));
    let answers = BufReader::new(stdout).split(b'\n').take(trips as usize).count();
    assert_eq!(answers, trips as usize);
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    drop(feeder.join().map_err(|_| "the feeder panicked")??);
    child.wait()?;
    Ok(status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned())))
}
