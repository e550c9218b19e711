//! Finds a solution's problem when `-p` does not name it.

use std::path::{self, Path};

use super::catalogue;
use super::definition::Problem;
use super::layouts::read_folder;
use crate::builtin;
use crate::fault::{Fault, Kind, Result};
use crate::file::{folder_of, name_of};
use crate::text::message;

/// What lies beside the solution; else, unless flags have already `described` the problem, the
/// built-in one whose number is in its path. The first note says which it took.
pub fn discover(solution: &Path, described: bool) -> Result<Problem> {
    let number = number_in(&path::absolute(solution).unwrap_or(solution.into()));
    let builtin = number.as_ref().and_then(|number| builtin::find(number).ok());
    if let Some(mut problem) = beside(solution)? {
        let name = problem.name.clone().unwrap_or_default();
        let mut notes = vec![message!(
            "Using the problem or tests in {name}",
            "소스 옆에서 찾은 문제나 테스트를 씁니다: {name}"
        )];
        if let Some(id) =
            builtin.map(|it| it.id()).filter(|_| !described && !problem.has_inputs_to_search())
        {
            notes.push(message!(
                "To search for a counterexample as well, add -p {id}",
                "반례까지 찾아보려면 이 옵션을 더하세요: -p {id}"
            ));
        }
        problem.notes.splice(..0, notes);
        return Ok(problem);
    }
    match (builtin, number) {
        _ if described => Ok(Problem::default()),
        (Some(builtin), _) => {
            let id = builtin.id();
            let note = message!(
                "Using problem {id}, from the path.",
                "경로를 보고 {id}번 문제로 채점합니다."
            );
            Ok(Problem { notes: vec![note], ..catalogue::read(builtin)? })
        }
        (None, number) => Err(which_problem(solution, number)),
    }
}

fn beside(solution: &Path) -> Result<Option<Problem>> {
    let folder = folder_of(solution);
    if let Some(problem) = read_folder(folder, Some(solution))? {
        return Ok(Some(problem));
    }
    // A package keeps its own solutions in submissions/VERDICT/.
    let submissions =
        folder.join("..").canonicalize().ok().filter(|it| name_of(it) == "submissions");
    match submissions.as_deref().and_then(Path::parent) {
        Some(package) => read_folder(package, Some(solution)),
        None => Ok(None),
    }
}

/// A run of four or five digits in the nearest part of the path that has one.
fn number_in(path: &Path) -> Option<String> {
    path.iter().rev().find_map(|part| {
        let part = part.to_string_lossy();
        let runs = part.split(|character: char| !character.is_ascii_digit());
        // `2024_1072.py` holds a year as well.
        let numbers = runs.filter(|run| (4..=5).contains(&run.len()));
        numbers.min_by_key(|number| builtin::find(number).is_err()).map(str::to_owned)
    })
}

fn which_problem(solution: &Path, number: Option<String>) -> Fault {
    let ids: Vec<&str> = builtin::all().iter().map(|problem| problem.id()).collect();
    let ids = ids.join(", ");
    let message = match number {
        Some(number) => message!(
            "the path suggests problem {number}, which is not built in",
            "경로로 보아 {number}번 문제 같지만 내장 문제가 아닙니다"
        ),
        None => message!("which problem does it solve?", "어떤 문제의 풀이인지 알 수 없습니다"),
    };
    Fault::new(Kind::Usage, message).in_file(solution.display()).with_help(message!(
        "Name the problem with -p: one of {ids}, or a problem folder. `banrye new DIR` starts a \
         folder for any problem.",
        "-p로 문제를 지정하세요. 내장 문제({ids})나 문제 폴더를 줄 수 있습니다. 다른 문제의 폴더를 \
         만들려면: banrye new DIR"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_number_of_four_or_five_digits_is_taken() {
        for (path, number) in [
            ("/1011/1072.\u{2005}게임/Main.java", Some("1072")),
            ("/1072/boj24467.py", Some("24467")),
            ("/1072/1000.c", Some("1000")),
            ("/2024_1011/v2/123456.c", Some("1011")),
            ("/a/107.c", None),
        ] {
            assert_eq!(number_in(Path::new(path)).as_deref(), number, "{path}");
        }
    }
}
