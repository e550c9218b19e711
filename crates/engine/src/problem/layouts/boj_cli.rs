//! Tests as boj-cli keeps them: `testcases/N/input.txt` and `output.txt`.

use std::path::Path;

use banrye_base::fault::Result;
use banrye_base::file::name_of;

use super::listing::{entries, existing};
use crate::problem::{Content, Problem, Test};

const FOLDER: &str = "testcases";

pub fn read(folder: &Path, _solution: Option<&Path>) -> Result<Option<Problem>> {
    let folder = if name_of(folder) == FOLDER { folder.to_owned() } else { folder.join(FOLDER) };
    let tests: Vec<Test> = (entries(&folder)?.iter())
        .filter_map(|test| {
            let input = Content::File(existing(test.join("input.txt"))?);
            let answer = existing(test.join("output.txt")).map(Content::File);
            Some(Test::new(format!("{FOLDER}/{}", name_of(test)), input, answer))
        })
        .collect();
    Ok((!tests.is_empty()).then(|| Problem { tests, ..Problem::at(&folder) }))
}
