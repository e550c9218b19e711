//! Finds a problem by its number: a built-in one first, and then each collection in turn.

use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Message, excerpt, message};
use regex_lite::Regex;

use super::builtin::{self, Builtin, Builtins};
use super::collection::{self, Collection};
use super::layouts::read_folder;
use super::{OnlineJudge, Problem, gathering, no_problem_in};

pub enum Found {
    Builtin(&'static dyn Builtin),
    /// By the first collection that has it. One of solutions has no folder among these.
    Collected {
        number: String,
        collection: String,
        folders: Vec<PathBuf>,
    },
}

impl Found {
    pub fn number(&self) -> &str {
        match self {
            Found::Builtin(builtin) => builtin.id(),
            Found::Collected { number, .. } => number,
        }
    }

    pub fn choice(&self, is_from_a_page: bool) -> Message {
        let id = self.number();
        let source =
            if is_from_a_page { message!("page", "페이지") } else { message!("path", "경로") };
        match self {
            Found::Builtin(_) => {
                message!(
                    "Using problem {id}, from the {source}.",
                    "{source}를 보고 {id}번 문제로 채점합니다.",
                    source
                )
            }
            Found::Collected { collection, .. } => message!(
                "Using problem {id} of {collection}, from the {source}.",
                "{source}를 보고 {collection}의 {id}번 문제로 채점합니다.",
                source
            ),
        }
    }

    /// The first folder has the say, and later ones give the references, inputs or checker that it lacks.
    pub fn read(&self, solution: Option<&Path>, builtins: Builtins) -> Result<Problem> {
        let (number, folders) = match self {
            Found::Builtin(builtin) => return builtin::read(*builtin),
            Found::Collected { number, folders, .. } => (number, folders),
        };
        let read = |folder| read_folder(folder, solution, builtins);
        let mut problem = match folders.first() {
            Some(folder) => read(folder)?.ok_or_else(|| no_problem_in(folder))?,
            None => {
                Problem { name: Some(number.clone()), is_its_judges: true, ..Problem::default() }
            }
        };
        for other in folders.iter().skip(1).filter_map(|it| read(it).ok().flatten()) {
            if problem.references.is_empty() && problem.solver.is_none() {
                problem.references = other.references;
            }
            if !problem.has_inputs_to_search() && problem.validators.is_empty() {
                (problem.description, problem.description_file) =
                    (other.description, other.description_file);
                (problem.generators, problem.validators) = (other.generators, other.validators);
            }
            if problem.tests.is_empty() {
                problem.tests = other.tests;
            }
            if problem.checkers.is_empty() && problem.interactor.is_none() {
                (problem.checkers, problem.interactor) = (other.checkers, other.interactor);
                let own = &mut problem.rules;
                own.checker_arguments = other.rules.checker_arguments;
                own.comparison.tolerance =
                    own.comparison.tolerance.or(other.rules.comparison.tolerance);
                problem.needs_checker = (problem.needs_checker || other.needs_checker)
                    && problem.checkers.is_empty()
                    && own.comparison.tolerance.is_none();
            }
        }
        problem.gather(OnlineJudge::BOJ, number, solution)?;
        let title: Vec<Message> =
            [Message::verbatim(number)].into_iter().chain(problem.title).collect();
        Ok(Problem { title: Some(Message::join(&title, " ")), ..problem })
    }
}

/// A built-in problem is found without reading the settings, so no mistake in them can hide it.
pub fn find(number: &str, builtins: Builtins) -> Result<Option<Found>> {
    let number = number.trim_start_matches('0');
    if let Some(&builtin) = builtins.iter().find(|it| it.id() == number) {
        return Ok(Some(Found::Builtin(builtin)));
    }
    let within =
        |it: Collection| Some((it.folder_of(number).filter(|_| !number.is_empty())?, it.name));
    let (folders, mut names): (Vec<_>, Vec<_>) =
        collection::load()?.into_iter().filter_map(within).unzip();
    if names.is_empty() {
        names.extend(gathering::folders_of(OnlineJudge::BOJ, number)?.into_iter().map(|it| it.0));
    }
    Ok(names.into_iter().next().map(|collection| Found::Collected {
        number: number.into(),
        collection,
        folders,
    }))
}

/// The number that `-p` gives, bare or in the URL of a Baekjoon problem.
pub fn written_in(name: &str) -> Option<&str> {
    const URL: &str = concat!(
        r"(?i)^(?:https?://)?(?:www\.)?",
        r"(?:acmicpc\.net/(?:problem|submit)|boj\.kr|icpc\.me|noj\.am|testcase\.ac/problems(?:/boj)?)",
        r"/(\d+)(?:[/?#].*)?$",
    );
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(name);
    }
    let url = Regex::new(URL).ok()?.captures(name).filter(|_| !Path::new(name).exists())?;
    url.get(1).map(|number| number.as_str())
}

/// The number in the URL of a Baekjoon problem that is built in or in a collection.
pub fn known_number(url: &str, builtins: Builtins) -> Option<&str> {
    written_in(url).filter(|number| matches!(find(number, builtins), Ok(Some(_))))
}

/// The error for a number that [`find`] did not find.
pub fn unknown(number: &str, builtins: Builtins) -> Fault {
    let (number, collections) = (excerpt(number), collection::load().unwrap_or_default());
    let ids: Vec<&str> = builtins.iter().map(|problem| problem.id()).collect();
    let ids = ids.join(", ");
    let message = match collections.iter().find_map(Collection::absence) {
        Some(absence) => {
            let why = &absence.message;
            message!(
                "problem {number} is not found, and {why}",
                "{number}번 문제를 찾지 못했습니다. {why}",
                why
            )
        }
        None => message!(
            "{number} is not a built-in problem ({ids}), and is in no collection",
            "{number}번은 내장 문제({ids})가 아니고 문제 모음에도 없습니다"
        ),
    };
    let opening = message!("Try one of these:", "다음 중 하나를 해 보세요:");
    Fault::new(Kind::Usage, message).with_help(ways_on(opening))
}

/// What someone can do about a problem that banrye does not know, after an `opening` sentence.
pub fn ways_on(opening: Message) -> Message {
    let collect = match collection::load().unwrap_or_default().is_empty() {
        true => message!(
            "`banrye collection add testcase.ac` downloads thousands of problems.",
            "문제 수천 개 내려받기: banrye collection add testcase.ac"
        ),
        false => message!(
            "`banrye collection update` or `banrye collection add` gets more.",
            "문제 더 받기: banrye collection update 또는 banrye collection add"
        ),
    };
    message!(
        "{opening}\n\
         - {collect}\n\
         - `check --statement FILE --reference SOURCE` needs only the problem's page and an accepted solution.\n\
         - `banrye new DIR --sample FILE` makes a problem of your samples.",
        "{opening}\n\
         - {collect}\n\
         - 문제 페이지와 정답 코드로 채점하기: --statement FILE --reference SOURCE\n\
         - 예제로 문제 폴더 만들기: banrye new DIR --sample FILE",
        opening,
        collect,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_bare_or_in_a_baekjoon_url() {
        for name in [
            "1753",
            "https://www.acmicpc.net/problem/1753",
            "acmicpc.net/problem/1753/?from=2024#top",
            "http://boj.kr/1753",
            "https://testcase.ac/problems/1753",
        ] {
            assert_eq!(written_in(name), Some("1753"), "{name}");
        }
        for name in ["./1753", "https://codeforces.com/problem/1753", "acmicpc.net/source/1753"] {
            assert_eq!(written_in(name), None, "{name}");
        }
    }
}
