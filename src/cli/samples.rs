//! The page and the sample inputs that the user names, and the answers that lie beside those.

use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file::{self, name_of};
use banrye_base::text::{ending_in_a_newline, message, without_page_spaces};
use banrye_engine::problem::{LARGEST_SAMPLE, Materials};
use banrye_format::learn::{Example, Page};
use regex_lite::Regex;

use super::console::Console;
use super::user_input;

pub const LARGEST_KIB: usize = LARGEST_SAMPLE >> 10;

/// A word in the name of an input, and what stands for it in the name of the answer.
const COUNTERPARTS: [(&str, &str); 5] =
    [("in", "out"), ("in", "ans"), ("input", "output"), ("input", "answer"), ("입력", "출력")];

pub struct Sample {
    pub name: String,
    pub input: String,
    pub answer: Option<(PathBuf, String)>,
}

pub fn materials(
    statement: Option<&Path>,
    paths: &[PathBuf],
    console: Console,
) -> Result<(Materials, Vec<Sample>)> {
    let all = paths.iter().map(PathBuf::as_path).chain(statement);
    if all.filter(|it| *it == Path::new("-")).count() > 1 {
        let message =
            message!("only one file can be stdin", "표준 입력으로는 파일 하나만 받을 수 있습니다");
        return Err(Fault::new(Kind::Usage, message).with_help(message!(
            "Save the samples in files, and name those.",
            "예제를 파일로 저장한 뒤 그 파일을 지정하세요."
        )));
    }
    let page = statement.map(|path| {
        let text = user_input::read(path, console)?;
        let page = match text.trim().is_empty() {
            true => Err(Fault::new(Kind::Input, message!("it is empty", "비어 있습니다"))),
            false => Page::read(&text),
        };
        page.map_err(|it| it.in_file(user_input::name_of(path).display()))
    });
    let (page, samples) = (page.transpose()?, read(paths, console)?);
    let example =
        |it: &Sample| Example { input: it.input.clone(), answer: it.answer.clone().map(|it| it.1) };
    Ok((Materials { page, samples: samples.iter().map(example).collect() }, samples))
}

/// A path that is the answer to another is no sample, so `test/*` does what it seems to.
fn read(paths: &[PathBuf], console: Console) -> Result<Vec<Sample>> {
    let answers: Vec<_> = paths.iter().map(|path| answer_beside(path)).collect::<Result<_>>()?;
    let is_answer = |path: &PathBuf| answers.iter().flatten().any(|(answer, _)| answer == path);
    let inputs = paths.iter().zip(&answers).filter(|(path, _)| !is_answer(path));
    let sample = |(path, answer): (&PathBuf, &Option<(PathBuf, String)>)| {
        let name = user_input::name_of(path).display().to_string();
        let input = ending_in_a_newline(user_input::read(path, console)?);
        let input = tidied(&input, &name, console);
        let objection = if input.len() > LARGEST_KIB << 10 {
            message!(
                "a sample may have {LARGEST_KIB} KiB at most",
                "예제는 {LARGEST_KIB} KiB까지만 읽을 수 있습니다"
            )
        } else if input.contains('\0') {
            message!("it is not a text file", "텍스트 파일이 아닙니다")
        } else if input.trim().is_empty() {
            message!("it is empty", "비어 있습니다")
        } else {
            let answer = answer.as_ref().map(|(path, text)| {
                (path.clone(), tidied(text, &path.display().to_string(), console))
            });
            return Ok(Sample { name, input, answer });
        };
        Err(Fault::new(Kind::Input, objection).in_file(name).with_help(message!(
            "Copy one sample input from the problem into a file, and name that file.",
            "문제의 예제 입력 하나를 파일에 복사한 뒤 그 파일을 지정하세요."
        )))
    };
    inputs.map(sample).collect()
}

/// Without what copying from a web page adds.
/// Blank lines before text may be part of the input, so only those before a number go.
fn tidied(pasted: &str, name: &str, console: Console) -> String {
    let mut text = without_page_spaces(pasted);
    let blank = text.len() - text.trim_start().len();
    if text[blank..].trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit()) {
        text.drain(..text[..blank].rfind('\n').map_or(0, |newline| newline + 1));
    }
    if text != pasted {
        console.note(&message!(
            "{name}: ignoring invisible characters or blank first lines, as pasting leaves them.",
            "{name}: 붙여 넣을 때 딸려 온 보이지 않는 문자나 맨 앞의 빈 줄은 빼고 읽습니다."
        ));
    }
    text
}

fn answer_beside(input: &Path) -> Result<Option<(PathBuf, String)>> {
    let paths = answer_names(&name_of(input)).into_iter().map(|name| input.with_file_name(name));
    for path in paths.filter(|path| path.is_file()) {
        let text = file::read_text(&path, Kind::Input)?;
        // The `a.out` beside an `a.in` may well be a compiler's.
        if !text.contains('\0') {
            return Ok(Some((path, text)));
        }
    }
    Ok(None)
}

fn answer_names(input: &str) -> Vec<String> {
    let word = Regex::new("[a-z]+|입력").expect("the pattern is fixed");
    let renamed = |(of_input, of_answer): &(&str, &str)| {
        let found = word.find_iter(input).filter(|word| word.as_str() == *of_input).last()?;
        Some([&input[..found.start()], of_answer, &input[found.end()..]].concat())
    };
    COUNTERPARTS.iter().filter_map(renamed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_named_after_its_input() {
        for (input, answer) in [
            ("main.in", "main.out"),
            ("in.in", "in.ans"),
            ("sample.in.2", "sample.out.2"),
            ("input1.txt", "output1.txt"),
            ("예제입력 1.txt", "예제출력 1.txt"),
        ] {
            assert!(answer_names(input).contains(&answer.to_owned()), "{input}");
        }
        assert!(answer_names("main.txt").is_empty());
    }
}
