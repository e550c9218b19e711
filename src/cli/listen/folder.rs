//! The problem folder for a problem that was received. All of that is text, and none of it a path.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::{Locale, ending_in_a_newline, excerpt};
use banrye_engine::problem::{self, Task, template};
use banrye_format::learn::{Draft, Page};
use regex_lite::Regex;

use crate::builtin;
use crate::cli::new_files::Files;
use crate::cli::samples::LARGEST_KIB;

/// In characters, so within the 255 bytes that a name may have.
const LONGEST_NAME: usize = 50;
/// For how many samples a draft is made.
const MOST_DRAFTED: usize = 20;

pub enum Folder {
    Made(Contents),
    /// It was made for this problem before.
    Kept,
}

pub struct Contents {
    pub samples: usize,
    pub has_draft: bool,
    pub has_base: bool,
    pub is_interactive: bool,
    pub has_judge: bool,
}

pub fn make(within: &Path, task: &Task, locale: Locale) -> Result<(PathBuf, Folder)> {
    let title = task.name.as_deref().unwrap_or_default();
    let problem = task.problem(Path::new(&excerpt(title)))?;
    let (url, is_interactive) = (task.url.as_deref(), problem.needs_interactor);
    let samples: Vec<_> = task.samples().collect();
    let base = url
        .and_then(|url| problem::known_number(url, builtin::for_checks()))
        .filter(|_| !is_interactive);
    let inputs = samples.iter().map(|(_, input, _)| ending_in_a_newline(input.clone()));
    let inputs: Vec<String> =
        inputs.filter(|it| it.len() <= LARGEST_KIB << 10).take(MOST_DRAFTED).collect();
    let draft = (!is_interactive)
        .then(|| {
            let samples = Vec::from_iter(inputs.iter().map(String::as_str));
            Draft::likeliest(&samples, &Page::default())
                .ok()
                .map(|it| it.text.get(locale).to_owned())
        })
        .flatten();

    let mut files = Files::default();
    let contents = Contents {
        samples: samples.len(),
        has_draft: draft.is_some(),
        has_base: base.is_some(),
        is_interactive,
        has_judge: url.and_then(problem::OnlineJudge::of_url).is_some(),
    };
    files.add("problem.toml", template::received(&problem, url, base, draft.is_some(), locale));
    draft.into_iter().for_each(|text| files.add(template::DESCRIPTION, text));
    // The halves of a dialogue are there to be read, and are no test.
    let tests = if is_interactive { "dialogue" } else { "test" };
    for (number, input, answer) in samples {
        files.add(format!("{tests}/sample-{number}.in"), input);
        answer.into_iter().for_each(|it| files.add(format!("{tests}/sample-{number}.out"), it));
    }

    fs::create_dir_all(within).map_err(|error| Fault::unwritable(within, &error))?;
    let name = name_for(url.and_then(problem::number_in), title);
    let mut names = (2..).map(|count| format!("{name}-{count}"));
    let mut path = within.join(&name);
    loop {
        match fs::create_dir(&path) {
            Ok(()) => return files.write(&path).map(|()| (path, Folder::Made(contents))),
            Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                return Err(Fault::unwritable(&path, &error));
            }
            Err(_) if is_for(&path, task) => return Ok((path, Folder::Kept)),
            Err(_) => path = within.join(names.next().unwrap_or_default()),
        }
    }
}

/// Letters and digits of any script, with a dash for all else.
fn name_for(number: Option<&str>, title: &str) -> String {
    let words = number
        .into_iter()
        .chain(title.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()));
    let name: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_NAME).collect();
    // Windows takes these for devices.
    let is_reserved =
        Regex::new(r"(?i)^(|con|prn|aux|nul|(com|lpt)[\d¹²³])$").expect("it is fixed");
    let name = name.trim_end_matches('-');
    match is_reserved.is_match(name) {
        true => format!("problem-{name}").trim_end_matches('-').into(),
        false => name.into(),
    }
}

/// By its URL, or else by its title.
fn is_for(folder: &Path, task: &Task) -> bool {
    let text = file::read_text(&folder.join("problem.toml"), Kind::Problem);
    let Ok(Ok(keys)) = text.map(|it| it.parse::<toml::Table>()) else { return false };
    let key = |name| keys.get(name).and_then(toml::Value::as_str);
    key("url") == task.url.as_deref()
        && (task.url.is_some() || key("title") == task.name.as_deref())
}
