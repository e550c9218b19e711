//! `check a.cpp brute.py gen.py`, as other stress testers are called. Here each source is a solution.

use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind};
use banrye_base::text::{self, message};

use super::command_line;

/// A flag, and how a word in the name of its file may start.
const ROLES: [(&str, &[&str]); 5] = [
    ("--generator", &["gen", "rand", "make"]),
    ("--checker", &["check", "chk"]),
    ("--interactor", &["interact"]),
    ("--validator", &["valid"]),
    ("--reference", &["brute", "naive", "slow", "ref", "correct", "right", "good", "ans"]),
];

/// For sources of which none has a problem: the command that was probably meant.
pub fn mistaken_call(sources: &[PathBuf]) -> Option<Fault> {
    let mut flags: Vec<Option<&str>> = sources.iter().map(|it| role_of(it)).collect();
    if sources.len() < 2 || flags.iter().all(Option::is_none) && sources.len() != 3 {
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
    let mut named = sources.iter().zip(flags).peekable();
    let mut words = Vec::new();
    for word in command_line::as_typed() {
        let flag =
            named.next_if(|(source, _)| source.as_os_str() == word.as_str()).map(|(_, flag)| flag);
        words.extend(flag.filter(|it| !it.is_empty()).map(String::from).into_iter().chain([word]));
    }
    let command = text::command_line(&words);
    let message = message!(
        "each SOURCE is a solution to judge, and a reference or a generator takes a flag",
        "SOURCE 자리에는 채점할 코드만 적습니다. 정답 코드나 생성기는 옵션으로 지정하세요"
    );
    Some(
        Fault::new(Kind::Usage, message)
            .with_help(message!("Did you mean this?", "이렇게 실행하려던 것인가요?"))
            .with_command(command),
    )
}

fn role_of(source: &Path) -> Option<&'static str> {
    if source.extension().is_some_and(|it| it == "format") {
        return Some("--input-format");
    }
    let name = source.file_stem()?.to_string_lossy().to_lowercase();
    let has_word = |start: &&str| {
        name.split(|it: char| !it.is_alphabetic()).any(|word| word.starts_with(start))
    };
    ROLES.into_iter().find(|(_, starts)| starts.iter().any(has_word)).map(|(flag, _)| flag)
}
