//! Dialogues a second in the guessing game of `examples/guess`, beside `oj test-reactive` in a loop
//! on every core. The first run installs `oj` under `target/`. Needs gcc, python3 and a JDK.

mod bench_folder;
mod rate;
mod rivalry;

use std::fs;
use std::path::Path;
use std::time::Instant;

use bench_folder::{Folder, Result, medians, timed};
use rate::{SECONDS, banrye_rate};
use rivalry::{PYTHON, cores};

fn main() -> Result<()> {
    let folder = Folder::new()?;
    let oj = rivalry::prepare(&folder)?;
    for file in Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/guess").read_dir()? {
        let file = file?;
        fs::copy(file.path(), folder.path(file.file_name()))?;
    }
    for name in ["interactor", "solution"] {
        timed(&mut folder.command("gcc", &format!("-O2 -static {name}.c -o {name}")))?;
    }
    timed(&mut folder.command("javac", "Guess.java"))?;
    fs::write(folder.path("secret.txt"), "613\n")?;

    println!("{:20}{:>6}{:>9}{:>8}{:>9}", "dialogues a second", "oj", "banrye", "ratio", "--cold");
    for (name, command, source) in [
        ("C", "./solution".to_owned(), "solution.c"),
        ("Python", format!("{PYTHON} guess.py"), "guess.py"),
        ("Java", "java -XX:+UseSerialGC -XX:-UsePerfData Guess".to_owned(), "Guess.java"),
    ] {
        let [theirs, ours, cold] = medians(|| {
            let ours = |flag| banrye_rate(&folder, &format!("{source} -p . {flag}"));
            Ok([oj_rate(&folder, &oj, &command)?, ours("")?, ours("--cold")?])
        })?;
        println!("{name:20}{theirs:>6.1}{ours:>9.0}{:>7.0}×{cold:>9.0}", ours / theirs);
    }
    Ok(())
}

/// It holds one dialogue each time that it is started.
fn oj_rate(folder: &Folder, oj: &Path, solution: &str) -> Result<f64> {
    let in_a_loop = || {
        let (started, mut dialogues) = (Instant::now(), 0.0);
        while started.elapsed().as_secs_f64() < SECONDS {
            let mut command = folder.command(oj, "test-reactive -c");
            timed(command.args([solution, "./interactor secret.txt"]))
                .map_err(|it| it.to_string())?;
            dialogues += 1.0;
        }
        Ok::<_, String>(dialogues / started.elapsed().as_secs_f64())
    };
    std::thread::scope(|scope| {
        let loops: Vec<_> = (0..cores()).map(|_| scope.spawn(in_a_loop)).collect();
        loops.into_iter().map(|it| Ok(it.join().map_err(|_| "oj failed")??)).sum()
    })
}
