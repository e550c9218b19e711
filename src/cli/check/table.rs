//! `--save` for sources that have voted: a few tests that fail every failing one, and their table.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{Message, message};
use banrye_engine::check::Report;
use banrye_engine::judge::Verdict;
use banrye_exec::program::Source;
use banrye_format::learn::Example;

use super::save;
use crate::report::check::summary;

type Voter<'a> = (&'a Source, Report);

/// By their problem.
pub fn groups<'a>(voters: &'a [Voter<'a>]) -> impl Iterator<Item = Vec<&'a Voter<'a>>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    voters.iter().for_each(|it| groups.entry(&it.1.problem).or_default().push(it));
    groups.into_values()
}

/// Gives the table, and notes that say where the files are. None are written if no source fails.
pub fn save(
    folder: &Path,
    voters: &[&Voter],
    verdicts_on: impl Fn(&Source, &[Example]) -> Result<Vec<Verdict>>,
) -> Result<(String, Vec<Message>)> {
    let mut failures = Vec::from_iter(voters.iter().filter_map(|it| it.1.counterexample()));
    failures.sort_by_key(|it| (!it.assumes.is_empty(), it.input.len(), &it.input));
    failures.dedup_by_key(|it| &it.input);
    let tests = Vec::from_iter(failures.iter().map(|it| Example {
        input: it.input.clone(),
        answer: it.expected.as_ref().map(|it| String::from_utf8_lossy(it).into()),
    }));
    let judged = voters.iter().filter(|it| it.1.outcome.is_ok() && !tests.is_empty());
    let rows: Vec<(&Source, Vec<Verdict>)> =
        judged.map(|it| Ok((it.0, verdicts_on(it.0, &tests)?))).collect::<Result<_>>()?;
    let fails = |verdict: &Verdict| !matches!(verdict, Verdict::Accepted | Verdict::CompileError);
    let chosen = cover(&Vec::from_iter(rows.iter().map(|it| it.1.iter().map(fails).collect())));
    let saved: Vec<(u64, Message)> =
        chosen.iter().map(|at| save::save(folder, failures[*at])).collect::<Result<_>>()?;
    let (numbers, mut notes): (Vec<u64>, Vec<Message>) = saved.into_iter().unzip();
    let rows = rows
        .iter()
        .map(|(source, verdicts)| (&*source.path, chosen.iter().map(|at| verdicts[*at]).collect()));
    let table = summary::table(&numbers, &Vec::from_iter(rows));
    if let Some(first) = numbers.first() {
        let mut paths = (*first..).map(|it| folder.join(format!("table-{it}.md")));
        let path = paths.find(|it| it.symlink_metadata().is_err()).unwrap_or_default();
        let written = File::create_new(&path).and_then(|mut file| file.write_all(table.as_bytes()));
        written.map_err(|error| Fault::unwritable(&path, &error))?;
        let path = path.display();
        notes.push(message!("Saved {path}", "저장했습니다: {path}"));
    }
    Ok((table, notes))
}

/// Takes the test that fails most of the sources that are left, the earliest of equals, until none
/// is. `fails` has a row for each source, and a column for each test.
fn cover(fails: &[Vec<bool>]) -> Vec<usize> {
    let (mut left, mut chosen) =
        (Vec::from_iter(fails.iter().filter(|it| it.contains(&true))), Vec::new());
    while let Some(tests) = left.first().map(|it| it.len()) {
        let best = (0..tests)
            .rev()
            .max_by_key(|test| left.iter().filter(|it| it[*test]).count())
            .unwrap_or_default();
        left.retain(|it| !it[best]);
        chosen.push(best);
    }
    chosen
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_test_that_others_cover_is_left_out() {
        let fails =
            ["x..x", ".x.x", "..x.", "...."].map(|row| row.chars().map(|it| it == 'x').collect());
        assert_eq!(super::cover(&fails), [3, 2]);
    }
}
