//! What tracing adds to `why`, beside `check` on the same input: a small counterexample, and a run
//! of ten million rounds over a huge array. Needs gcc, g++, a JDK, Python and Node.js.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod bench_folder;

use std::fs;
use std::path::Path;
use std::time::Instant;

use bench_folder::{Folder, Result, medians};
use serde_json::Value;

const SMALL: [&str; 5] = ["greedy.c", "greedy.cpp", "Main.java", "greedy.py", "greedy.js"];
const LONG: [(&str, &str); 4] = [
    (
        "long.cpp",
        "#include <bits/stdc++.h>\nint a[10000000];\nint main() {\n\
         for (int i = 1; i < 10000000; i++) a[i] = a[i - 1] + i % 3;\nstd::cout << a[9999999];\n}\n",
    ),
    (
        "Long.java",
        "class Main { public static void main(String[] words) {\nint[] a = new int[10000000];\n\
         for (int i = 1; i < a.length; i++) a[i] = a[i - 1] + i % 3;\nSystem.out.println(a[9999999]);\n} }\n",
    ),
    (
        "long.py",
        "a = [0] * 10**7\nfor i in range(1, 10**7):\n    a[i] = a[i - 1] + i % 3\nprint(a[-1])\n",
    ),
    (
        "long.js",
        "const a = new Int32Array(1e7);\nfor (let i = 1; i < 1e7; i++) a[i] = a[i - 1] + i % 3;\nconsole.log(a.at(-1));\n",
    ),
];

fn main() -> Result<()> {
    let folder = Folder::new()?;
    fs::write(folder.path("in"), "2 2\n1 1\n2 2\n")?;
    println!(
        "{:12}{:>8}{:>10}{:>10}{:>10}{:>8}",
        "", "steps", "check, s", "why, s", "added", "ratio"
    );
    for name in SMALL {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/why").join(name);
        measure(&folder, name, fs::read_to_string(path)?, "2")?;
    }
    LONG.into_iter().try_for_each(|(name, source)| measure(&folder, name, source.into(), "9999999"))
}

fn measure(folder: &Folder, name: &str, mut source: String, answer: &str) -> Result<()> {
    fs::write(folder.path("out"), answer)?;
    let run = |command: &str| -> Result<(Value, f64)> {
        let arguments =
            format!("{command} --json {name} --input in --expected out --shrink-time 0");
        let started = Instant::now();
        let output = folder.command(env!("CARGO_BIN_EXE_banrye"), &arguments).output()?;
        Ok((serde_json::from_slice(&output.stdout)?, started.elapsed().as_secs_f64()))
    };
    let [steps, check, why] = medians(|| {
        // The copy is then built anew in each round, and the first check leaves all else built.
        source += if name.ends_with("py") { "#\n" } else { "//\n" };
        fs::write(folder.path(name), &source)?;
        run("check")?;
        let ((_, check), (report, why)) = (run("check")?, run("why --edit-time 0")?);
        let steps = report["trace"]["steps"].as_array().ok_or("no trace")?.len();
        Ok([steps as f64, check, why])
    })?;
    println!(
        "{name:12}{steps:>8}{check:>10.2}{why:>10.2}{:>10.2}{:>8.1}",
        why - check,
        why / check
    );
    Ok(())
}
