//! How long `check` takes to rebuild C++, and what a long search holds on to. Needs g++, a JDK
//! and Linux's `/proc`.

mod bench_folder;

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use bench_folder::{Folder, Result, medians, timed};

fn main() -> Result<()> {
    let folder = Folder::new()?;
    rebuild(&folder)?;
    println!(
        "\n{:22}{:>22}{:>14}{:>12}",
        "by third of the search", "most MB resident", "open files", "processes"
    );
    hold(&folder, "right.c", 200_000)?;
    hold(&folder, "Main.java", 50_000)
}

fn rebuild(folder: &Folder) -> Result<()> {
    let solution = fs::read_to_string(folder.path("right.c"))?.replace("stdio.h", "bits/stdc++.h");
    let mut edits = 0;
    let mut edit = || {
        edits += 1;
        fs::write(folder.path("right.cpp"), format!("{solution}std::vector<int> edit({edits});\n"))
    };
    let mut check = folder.check("right.cpp -p 1072 --search-time 0");
    edit()?;
    timed(&mut check)?;
    let flags = ["-O2 -std=gnu++23", "-O2"];
    let plain = |flags| timed(&mut folder.command("g++", &format!("{flags} right.cpp")));
    let [ours, unchanged, theirs @ ..] = medians(|| {
        edit()?;
        Ok([timed(&mut check)?.1, timed(&mut check)?.1, plain(flags[0])?.1, plain(flags[1])?.1])
    })?;
    println!(
        "after an edit, check builds and tests in {ours:.2} s; unchanged, in {unchanged:.2} s"
    );
    for (flags, theirs) in flags.into_iter().zip(theirs) {
        println!("g++ {flags} builds in {theirs:.2} s, {:.1}× as long", theirs / ours);
    }
    Ok(())
}

fn hold(folder: &Folder, source: &str, cases: u32) -> Result<()> {
    timed(&mut folder.check(&format!("{source} -p 1072 --search-time 0")))?;
    let mut banrye =
        folder.check(&format!("{source} -p 1072 --cases {cases}")).stdout(Stdio::null()).spawn()?;
    let mut samples = Vec::new();
    while banrye.try_wait()?.is_none() {
        samples.push(held_by(&banrye.id().to_string()));
        std::thread::sleep(Duration::from_millis(100));
    }
    assert!(banrye.wait()?.success());
    let [memory, files, processes] = [(0, 1024), (1, 1), (2, 1)].map(|(what, unit)| {
        let thirds = samples.chunks(samples.len().div_ceil(3));
        let most =
            thirds.map(|third| third.iter().map(|sample| sample[what] / unit).max().unwrap_or(0));
        most.map(|figure| figure.to_string()).collect::<Vec<_>>().join(" ")
    });
    println!("{:22}{memory:>22}{files:>14}{processes:>12}", format!("{source}, {cases}"));
    Ok(())
}

/// Resident KiB, open files and processes, of a process and all below it.
fn held_by(process: &str) -> [usize; 3] {
    let entries =
        |name| fs::read_dir(format!("/proc/{process}/{name}")).into_iter().flatten().flatten();
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let resident = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok());
    let children: String = entries("task")
        .filter_map(|it| fs::read_to_string(it.path().join("children")).ok())
        .collect();
    let own = [resident.unwrap_or(0), entries("fd").count(), 1];
    children
        .split_whitespace()
        .map(held_by)
        .fold(own, |sum, child| std::array::from_fn(|what| sum[what] + child[what]))
}
