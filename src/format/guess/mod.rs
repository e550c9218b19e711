//! Shrinking without a description.

use super::Trial;
use super::oracle::Oracle;

/// Shrinks a failing input whose structure is not known.
pub fn shrink_text(failing: &str, oracle: &mut dyn Oracle) -> String {
    let mut lines: Vec<&str> = failing.split_inclusive('\n').collect();
    for at in (0..lines.len()).rev() {
        let line = lines.remove(at);
        match oracle.trial(&lines.concat()) {
            Trial::Fails => {}
            Trial::Stop => {
                lines.insert(at, line);
                break;
            }
            _ => lines.insert(at, line),
        }
    }
    lines.concat()
}
