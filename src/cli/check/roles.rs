//! `check a.cpp brute.py gen.py`, as other stress testers are called. Here each source is a solution.

use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind};
use banrye_base::file;
use banrye_base::text::{self, message};
use banrye_format::learn::Page;

use super::command_line;

/// A flag, and how a word in the name of its file may start.
const ROLES: [(&str, &[&str]); 5] = [
    ("--generator", &["gen", "rand", "make"]),
    ("--checker", &["check", "chk"]),
    ("--interactor", &["interact"]),
    ("--validator", &["valid"]),
    ("--reference", &["brute", "naive", "slow", "ref", "correct", "right", "good", "ans"]),
];

/// What a user is asked to save the page as.
const PAGE: &str = "page.txt";

pub fn are_named(sources: &[PathBuf]) -> bool {
    sources.iter().filter(|it| role_of(it).is_some()).count() + 1 == sources.len()
        && sources
            .iter()
            .filter_map(|it| it.file_stem())
            .any(|it| ["brute", "naive"].iter().any(|name| it == *name))
}

/// For several sources of which none has a problem: the command that was probably meant. It gets a source
/// of inputs, unless it `has_inputs`.
pub fn mistaken_call(sources: &[PathBuf], has_inputs: bool) -> Option<Fault> {
    let mut flags: Vec<Option<&str>> = sources.iter().map(|it| role_of(it)).collect();
    if flags.iter().all(Option::is_none) && sources.len() > 3 {
        return None;
    }
    // The first that has no role is the solution, and any others come in the usual order.
    let solution = flags.iter().position(Option::is_none).unwrap_or(0);
    flags[solution] = Some("");
    for usual in ["--reference", "--generator"] {
        if !flags.contains(&Some(usual)) {
            flags.iter_mut().filter(|it| it.is_none()).take(1).for_each(|it| *it = Some(usual));
        }
    }
    let flags: Vec<&str> = flags.into_iter().collect::<Option<_>>()?;
    if flags.iter().enumerate().any(|(at, flag)| flags[..at].contains(flag)) {
        return None;
    }
    let makes_inputs = |flag: &&str| {
        ["--generator", "--input-format", "--validator", "--statement", "--sample"].contains(flag)
    };
    let lacks_inputs = !has_inputs && !flags.iter().any(makes_inputs);
    let found = lacks_inputs.then(|| inputs_beside(&sources[solution])).flatten();
    let help = match lacks_inputs && found.is_none() {
        true => message!(
            "Copy the problem's page from the browser into {PAGE}, and run this:",
            "브라우저에서 문제 페이지를 복사해 {PAGE}에 붙여 넣은 뒤 이렇게 실행하세요:"
        ),
        false => message!("Did you mean this?", "이렇게 실행하려던 것인가요?"),
    };
    let mut named = sources.iter().zip(flags).peekable();
    let mut words = Vec::new();
    for word in command_line::as_typed() {
        let flag =
            named.next_if(|(source, _)| source.as_os_str() == word.as_str()).map(|(_, flag)| flag);
        words.extend(flag.filter(|it| !it.is_empty()).map(String::from).into_iter().chain([word]));
    }
    if lacks_inputs {
        let (flag, path) = found.unwrap_or(("--statement", PAGE.into()));
        words.extend([flag.into(), path.display().to_string()]);
    }
    let command = text::command_line(&words);
    let message = message!(
        "each SOURCE is a solution to judge, and a reference or a generator takes a flag",
        "SOURCE 자리에는 채점할 코드만 적습니다. 정답 코드나 생성기는 옵션으로 지정하세요"
    );
    Some(Fault::new(Kind::Usage, message).with_help(help).with_command(command))
}

/// A description, a page with examples or a sample in the solution's folder, with its flag.
fn inputs_beside(solution: &Path) -> Option<(&'static str, PathBuf)> {
    let entries = std::fs::read_dir(file::folder_of(solution)).ok()?.flatten();
    let mut paths = Vec::from_iter(
        entries.map(|it| solution.with_file_name(it.file_name())).filter(|it| it.is_file()),
    );
    paths.sort();
    ["--input-format", "--statement", "--sample"].into_iter().find_map(|flag| {
        Some((flag, paths.iter().find(|it| role_of_data(it) == Some(flag))?.clone()))
    })
}

fn role_of_data(path: &Path) -> Option<&'static str> {
    let page = || Page::read(&file::read_text(path, Kind::Input)?);
    match path.extension()?.to_str()? {
        "format" => Some("--input-format"),
        "in" => Some("--sample"),
        "txt" | "md" | "html" | "htm" if page().is_ok_and(|it| !it.examples.is_empty()) => {
            Some("--statement")
        }
        "txt" if file::name_of(path).starts_with("input") => Some("--sample"),
        _ => None,
    }
}

fn role_of(source: &Path) -> Option<&'static str> {
    if let Some(flag) = role_of_data(source) {
        return Some(flag);
    }
    let name = source.file_stem()?.to_string_lossy().to_lowercase();
    let has_word = |start: &&str| {
        name.split(|it: char| !it.is_alphabetic()).any(|word| word.starts_with(start))
    };
    ROLES.into_iter().find(|(_, starts)| starts.iter().any(has_word)).map(|(flag, _)| flag)
}
