//! Finds a solution's problem when `-p` does not name it.

use std::path::{self, Path};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file::{folder_of, name_of};
use banrye_base::text::{Message, message};

use super::builtin::Builtins;
use super::definition::Problem;
use super::layouts::read_folder;
use super::number::{self, Found, ways_on};
use super::path_numbers::PathNumbers;

/// How much of a problem the flags give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Given {
    NoAnswers,
    /// Inputs or a way to judge them, which is enough if the path names no problem.
    Half,
    InputsAndAnswers,
}

/// What lies beside the solution; else, unless flags have `given` a whole problem, the one whose
/// number is in its path. The first note says which it took.
pub fn discover(
    solution: &Path,
    given: Given,
    has_examples: bool,
    builtins: Builtins,
) -> Result<Problem> {
    let numbers = PathNumbers::of(&path::absolute(solution).unwrap_or(solution.into()));
    // Loose tests there may be another problem's, and are not needed beside examples that were named.
    let is_wanted = |it: &Problem| !has_examples || it.manifest.is_some();
    if let Some(mut problem) = beside(solution, builtins)?.filter(is_wanted) {
        let name = problem.name.clone().unwrap_or_default();
        let mut notes = vec![message!(
            "Using the problem or tests in {name}",
            "소스 옆에서 찾은 문제나 테스트를 씁니다: {name}"
        )];
        if given != Given::InputsAndAnswers
            && !problem.has_inputs_to_search()
            && let Some(found) = numbered(solution, &numbers, builtins).unwrap_or_default().first()
        {
            let id = found.number();
            notes.push(message!(
                "To search for a counterexample as well, add -p {id}",
                "반례까지 찾아보려면 이 옵션을 붙이세요: -p {id}"
            ));
        }
        problem.notes.splice(..0, notes);
        return Ok(problem);
    }
    if given == Given::InputsAndAnswers {
        return Ok(Problem::default());
    }
    match numbered(solution, &numbers, builtins)?.split_first() {
        Some((found, others)) => {
            let mut problem = found.read(Some(solution), builtins)?;
            problem.notes.insert(0, choice(found, others));
            Ok(problem)
        }
        None if given == Given::Half => Ok(Problem::default()),
        None => Err(which_problem(&numbers, builtins).in_file(solution.display())),
    }
}

fn beside(solution: &Path, builtins: Builtins) -> Result<Option<Problem>> {
    let folder = folder_of(solution);
    if let Some(problem) = read_folder(folder, Some(solution), builtins)? {
        return Ok(Some(problem));
    }
    // A package keeps its own solutions in submissions/VERDICT/.
    let submissions =
        dunce::canonicalize(folder.join("..")).ok().filter(|it| name_of(it) == "submissions");
    match submissions.as_deref().and_then(Path::parent) {
        Some(package) => read_folder(package, Some(solution), builtins),
        None => Ok(None),
    }
}

/// The known problems that the path names, the likeliest first.
fn numbered(solution: &Path, numbers: &PathNumbers, builtins: Builtins) -> Result<Vec<Found>> {
    let builtin = |number: &String| builtins.iter().find(|it| it.id() == number);
    if let Some(&builtin) = numbers.nearest.iter().find_map(builtin) {
        return Ok(vec![Found::Builtin(builtin)]);
    }
    let mut all: Vec<Found> = Vec::new();
    for part in numbers.likely.iter().filter(|part| !part.is_empty()) {
        let known = part.iter().filter_map(|number| number::find(number, builtins).transpose());
        let mut known: Vec<Found> = known.collect::<Result<_>>()?;
        match known.len() {
            // A file that names an unknown problem does not solve its folder's.
            0 => break,
            2.. if all.is_empty() => return Err(ambiguous(&known).in_file(solution.display())),
            _ => known.retain(|it| all.iter().all(|earlier| earlier.number() != it.number())),
        }
        all.extend(known);
    }
    Ok(all)
}

fn choice(found: &Found, others: &[Found]) -> Message {
    let taken = found.choice(false);
    let flags = flags_for(others);
    match others {
        [] => taken,
        _ => message!(
            "{taken} If it is the folder's number that counts, add {flags}",
            "{taken} 폴더의 번호가 맞다면 이 옵션을 붙이세요: {flags}",
            taken,
            flags
        ),
    }
}

fn flags_for(problems: &[Found]) -> Message {
    let flags: Vec<String> = problems.iter().map(|it| format!("-p {}", it.number())).collect();
    Message { en: flags.join(" or "), ko: flags.join(" 또는 ") }
}

fn ambiguous(known: &[Found]) -> Fault {
    let flags = flags_for(known);
    let message =
        message!("the path names more than one problem", "경로에 문제 번호가 여러 개 있습니다");
    Fault::new(Kind::Usage, message).with_help(message!(
        "Say which: {flags}",
        "하나를 골라 주세요: {flags}",
        flags
    ))
}

fn which_problem(numbers: &PathNumbers, builtins: Builtins) -> Fault {
    if let Some(number) = numbers.likely.iter().find_map(|part| part.last()) {
        return number::unknown(number, builtins).with_help(ways_on(message!(
            "If {number} is not its number, name the problem with -p. If it is:",
            "{number}번 문제를 푼 코드가 아니라면 -p로 문제를 지정하세요. 맞다면:"
        )));
    }
    let message =
        message!("which problem does it solve?", "어떤 문제를 푼 코드인지 알 수 없습니다");
    Fault::new(Kind::Usage, message).with_help(ways_on(message!(
        "Name it with -p: a Baekjoon number or URL, or a problem folder. Or:",
        "-p로 백준 문제 번호나 주소, 또는 문제 폴더를 지정하세요. 또는:"
    )))
}
