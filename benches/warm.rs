//! Cases a second on right solutions to 1072, warm beside fresh. Needs gcc, Python, a JDK and node.

mod bench_folder;
mod rate;

use bench_folder::{Folder, Result, medians};
use rate::banrye_rate;

fn main() -> Result<()> {
    let folder = Folder::new()?;
    println!("{:12}{:>10}{:>10}{:>8}", "", "warm", "fresh", "ratio");
    for source in ["right.c", "right.py", "Main.java", "right.js"] {
        let rate = |flag| banrye_rate(&folder, &format!("{source} -p 1072 {flag}"));
        let [warm, fresh] = medians(|| Ok([rate("")?, rate("--cold")?]))?;
        println!("{source:12}{warm:>10.0}{fresh:>10.0}{:>7.1}×", warm / fresh);
    }
    Ok(())
}
