//! Cases a second beside two other stress testers, on the same right solutions to 1072. The first
//! run installs them under `target/`. Needs gcc, python3, a JDK and node.
//!
//! The peers get their best: static C programs as generator and reference, and every core. Only
//! `oj` is spared its start-up time. Everyone gets the system's own Python.

mod bench_folder;
mod rate;
mod rivalry;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use bench_folder::{Folder, Result, medians, timed};
use rate::{SECONDS, banrye_rate};
use rivalry::{PYTHON, cores};

/// With its lock file.
const STRESSED: &str = "stressed@1.1.2";

fn main() -> Result<()> {
    let (peers, folder) = (install()?, Folder::new()?);
    let oj = rivalry::prepare(&folder)?;
    prepare(&folder)?;
    let own_problem = "right.c --reference right.c --input-format input.format";
    println!(
        "{:14}{:>9}{:>7}{:>8}{:>8}{:>8}{:>11}",
        "cases a second", "stressed", "oj", "banrye", "ratio", "--cold", "bare fresh"
    );
    let mut java_peer = 0.0;
    for (name, executable, arguments) in [
        ("C", "./right", "right.c -p 1072"),
        ("Python", "./run-python", "right.py -p 1072"),
        ("Java", "./run-java", "Main.java -p 1072"),
        ("Node.js", "./run-node", "right.js -p 1072"),
        ("C, own problem", "./right", own_problem),
    ] {
        let bare = bare_rate(&folder, executable)?;
        let [stressed, oj, ours] = medians(|| {
            Ok([
                stressed_rate(&folder, &peers, executable, bare)?,
                oj_rate(&folder, &oj, executable)?,
                banrye_rate(&folder, arguments)?,
            ])
        })?;
        let cold = banrye_rate(&folder, &format!("{arguments} --cold"))?;
        let ratio = ours / stressed.max(oj);
        println!(
            "{name:14}{stressed:>9.0}{oj:>7.0}{ours:>8.0}{ratio:>7.1}×{cold:>8.0}{bare:>11.0}"
        );
        if name == "Java" {
            java_peer = stressed.max(oj);
        }
    }
    println!("bare fork and exit of a C program: {:.0} a second", bare_rate(&folder, "")?);
    time_to_the_smallest(&folder, java_peer)
}

fn install() -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
    if !root.join("bin/stressed").exists() {
        let arguments = ["install", STRESSED, "--locked", "--features", "multithreaded", "--root"];
        timed(Command::new(env!("CARGO")).args(arguments).arg(&root))?;
    }
    Ok(root)
}

fn prepare(folder: &Folder) -> Result<()> {
    for name in ["right", "generator", "bare"] {
        timed(&mut folder.command("gcc", &format!("-O2 -static {name}.c -o {name}")))?;
    }
    timed(&mut folder.command("javac", "Main.java"))?;
    let with_interpreter = |interpreter: &str, source| -> Result<String> {
        Ok(format!("#!{}\n{}", interpreter.trim(), fs::read_to_string(folder.path(source))?))
    };
    for (name, script) in [
        ("run-python", with_interpreter(PYTHON, "right.py")?),
        ("run-node", with_interpreter(&which::which("node")?.to_string_lossy(), "right.js")?),
        ("run-java", "#!/bin/sh\nexec java -XX:+UseSerialGC -XX:-UsePerfData Main\n".into()),
    ] {
        fs::write(folder.path(name), script)?;
        timed(&mut folder.command("chmod", &format!("+x {name}")))?;
    }
    fs::write(folder.path("input.txt"), "100 80\n")?;
    Ok(fs::write(folder.path("input.format"), "games: 1..1e9, wins: 0..games\n")?)
}

/// Runs a second on all cores, with nothing made, compared or measured.
fn bare_rate(folder: &Folder, executable: &str) -> Result<f64> {
    let start = |_| folder.command(folder.path("bare"), executable).stdout(Stdio::piped()).spawn();
    let loops = (0..cores()).map(start).collect::<std::io::Result<Vec<_>>>()?;
    loops
        .into_iter()
        .map(|it| Ok(String::from_utf8(it.wait_with_output()?.stdout)?.trim().parse::<f64>()?))
        .sum()
}

fn stressed_rate(folder: &Folder, peers: &Path, executable: &str, bare: f64) -> Result<f64> {
    let cases = (bare * SECONDS).min(3000.0).ceil();
    let arguments =
        format!("{executable} --sampler ./generator --checker ./right --no-progress -n {cases}");
    let (_, seconds) = timed(&mut folder.command(peers.join("bin/stressed"), &arguments))?;
    Ok(cases / seconds)
}

/// It hacks until it succeeds, so its attempts are counted in its log for a while.
fn oj_rate(folder: &Folder, oj: &Path, executable: &str) -> Result<f64> {
    let arguments = format!(
        "generate-input --hack {executable} --hack-expected ./right -j {} ./generator",
        cores()
    );
    let log = File::create(folder.path("oj.log"))?;
    let mut command = folder.command(oj, &arguments);
    let mut oj =
        command.env("PYTHONUNBUFFERED", "1").stdout(log.try_clone()?).stderr(log).spawn()?;
    let attempts_after = |seconds| {
        std::thread::sleep(Duration::from_secs_f64(seconds));
        fs::read_to_string(folder.path("oj.log")).map(|log| log.matches("-th attempt").count())
    };
    let (before, after) = (attempts_after(2.0), attempts_after(SECONDS));
    assert!(oj.try_wait()?.is_none(), "oj ended early");
    oj.kill()?;
    oj.wait()?;
    Ok((after? - before?) as f64 / SECONDS)
}

/// The Java solution again, with its rate in doubles.
fn time_to_the_smallest(folder: &Folder, peer_rate: f64) -> Result<()> {
    let right = fs::read_to_string(folder.path("Main.java"))?;
    let wrong = right.replace("wins * 100 / games", "(long) ((double) wins / games * 100)");
    fs::write(folder.path("Main.java"), wrong)?;
    fs::remove_dir_all(folder.path("cache"))?;
    let started = Instant::now();
    let report: serde_json::Value =
        serde_json::from_slice(&folder.check("Main.java -p 1072").output()?.stdout)?;
    let ours = started.elapsed().as_secs_f64();
    assert!(
        report["counterexample"]["input"] == "49 28\n"
            && report["counterexample"]["smallest"] == true
    );
    let theirs = random_inputs_to_a_failure() / peer_rate;
    println!("rate in doubles, Java: `49 28` proved smallest in {ours:.1} s from an empty cache;");
    println!(
        "the faster peer needs {theirs:.0} s on average for any failure, {:.0}× as long",
        theirs / ours
    );
    Ok(())
}

/// How many of the generator's inputs it takes on average to show that bug.
fn random_inputs_to_a_failure() -> f64 {
    use rand::{RngExt, SeedableRng};
    const SAMPLES: usize = 2_000_000;
    let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(0);
    let rate = |games: u64, wins: u64| (wins as f64 / games as f64 * 100.0) as u64;
    let failures = (0..SAMPLES).filter(|_| {
        let games = random.random_range(1..=1_000_000_000);
        let wins = random.random_range(0..=games);
        let more = banrye::wins_to_raise_rate(games, wins).ok().flatten();
        more.is_some_and(|more| rate(games + more, wins + more) == rate(games, wins))
    });
    SAMPLES as f64 / failures.count() as f64
}
