//! A work as the files that the engine takes, in a temporary folder.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::{Message, ending_in_a_newline, message, without_page_spaces};
use banrye_code::likely_extension;
use banrye_code::signature::{Dialect, Reading};
use banrye_engine::problem::{
    self, Given, Home, Lookup, Materials, OnlineJudge, Overrides, template,
};
use banrye_exec::program::{Language, Languages, Source};
use banrye_format::learn::Page;
use maud::{Markup, html};
use tempfile::TempDir;

use super::Desk;
use super::store::Id;
use super::work::{Code, Work};
use crate::builtin;
use crate::report::app::boxes::{accepted, my_code};

pub struct WorkFiles {
    _temporary: TempDir,
    folder: PathBuf,
    /// An empty file, if there is no code or its language is not known.
    pub solution: Source,
    /// The solution's, and then each reference's.
    pub languages: Vec<Option<Arc<Language>>>,
    pub lookup: Lookup,
    /// What has been left out, and why. No check can be trusted without it.
    pub faults: Vec<Fault>,
}

impl WorkFiles {
    pub fn write(desk: &Desk, id: &Id, work: &Work) -> Result<Self> {
        work.require_within_limits()?;
        let temporary = TempDir::new_in(&desk.scratch)?;
        // A report that cuts a long path short shows the last folder's name.
        let (folder, mut faults) = (temporary.path().join("pasted"), Vec::new());
        let write = |name: &Path, text: &str| -> Result<PathBuf> {
            let path = folder.join(name);
            let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, text));
            written.map_err(|error| Fault::unwritable(&path, &error)).map(|()| path)
        };
        let followed = desk.followed.as_ref().filter(|it| it.id == *id).map(|it| &*it.path);
        let table = Languages::load()?;
        let own = language_of(&work.solution, followed, &table, my_code());
        let others =
            (1..).zip(&work.references).map(|(at, it)| language_of(it, None, &table, accepted(at)));
        let languages = [own].into_iter().chain(others);
        let languages = Vec::from_iter(languages.map(|it| it.map_err(|it| faults.push(it)).ok()?));

        let name = followed.and_then(Path::file_name).map(PathBuf::from);
        let name = name.unwrap_or_else(|| named("mine", languages[0].as_deref()));
        let solution = Source {
            language: languages[0].as_ref().map(|it| it.id.clone()),
            include_folders: Vec::from_iter(followed.map(|it| file::folder_of(it).into())),
            ..Source::new(write(&name, &work.solution.text)?)
        };
        let mut overrides = work.overrides().map_err(|it| faults.push(it)).unwrap_or_default();
        for (place, (code, language)) in (1..).zip(work.references.iter().zip(&languages[1..])) {
            if language.is_some() {
                let name = named(&format!("accepted-{place}"), language.as_deref());
                // A blog's page indents code with spaces that no compiler takes.
                overrides.references.push(write(&name, &without_page_spaces(&code.text))?);
            }
        }
        if !work.description.trim().is_empty() {
            let text = ending_in_a_newline(work.description.clone());
            overrides.input_format = Some(write(template::DESCRIPTION.as_ref(), &text)?);
        }
        let page = Some(&work.page).filter(|it| !it.trim().is_empty()).map(|it| Page::read(it));
        let page = page.and_then(|it| it.map_err(|it| faults.push(on_the_page(&it))).ok());
        let name = problem_name(work, &overrides, page.as_ref(), &solution.path);
        let lookup = Lookup {
            name: name.map_err(|it| faults.push(it)).unwrap_or_default(),
            home: followed.map_or(Home::Nowhere, |it| Home::Of(it.into())),
            materials: Materials { page, samples: Vec::new() },
            overrides,
            given: Given::Half,
            builtins: builtin::for_checks(),
        };
        Ok(Self { _temporary: temporary, folder, solution, languages, lookup, faults })
    }

    /// Fails unless all of the work is in its files.
    pub fn whole(desk: &Desk, id: &Id, work: &Work) -> Result<Self> {
        let files = Self::write(desk, id, work)?;
        files.faults.first().cloned().map_or(Ok(files), Err)
    }

    /// The temporary folder means nothing to the reader.
    pub fn without_the_folder(&self, Message { en, ko }: Message) -> Message {
        let [en, ko] = [en, ko].map(|it| it.replace(&self.prefix(), ""));
        Message { en, ko }
    }

    /// The same.
    pub fn tidied(&self, markup: Markup) -> String {
        markup.0.replace(&html! { (self.prefix()) }.0, "")
    }

    fn prefix(&self) -> String {
        format!("{}{MAIN_SEPARATOR}", self.folder.display())
    }
}

fn named(stem: &str, language: Option<&Language>) -> PathBuf {
    let extension = language.and_then(|it| it.taken_extensions.first());
    // `cc` is the table's first for C++, and few learners know it.
    Path::new(stem)
        .with_extension(extension.map_or("txt", |it| if it == "cc" { "cpp" } else { it }))
}

/// The one that was chosen, or else the file's, or else the text's. None for no code.
fn language_of(
    code: &Code,
    file: Option<&Path>,
    table: &Languages,
    what: Message,
) -> Result<Option<Arc<Language>>> {
    if code.text.trim().is_empty() {
        return Ok(None);
    }
    if !code.language.is_empty() {
        return table.named(&code.language).map(Some);
    }
    let likely = likely_extension(&without_page_spaces(&code.text));
    let found = file
        .and_then(|it| table.of(it))
        .or_else(|| table.of(&Path::new("a").with_extension(likely?)));
    found.map(Some).ok_or_else(|| {
        Fault::new(
            Kind::Unsupported,
            match likely {
                Some(extension) => message!(
                    "{what} seems to be in a language that banrye does not run (.{extension}).",
                    "{what}: banrye가 실행하지 못하는 언어(.{extension})로 보입니다.",
                    what
                ),
                None => message!(
                    "{what} does not show its language. Choose that above it.",
                    "{what}: 어떤 언어인지 알 수 없습니다. 코드 위에서 언어를 골라 주세요.",
                    what
                ),
            },
        )
    })
}

/// Without the advice for a terminal.
fn on_the_page(fault: &Fault) -> Fault {
    Fault::new(fault.kind, fault.headline())
}

/// A bare number is of the judge that the rest of the work shows. One that is not known does no harm
/// beside a page.
fn problem_name(
    work: &Work,
    overrides: &Overrides,
    page: Option<&Page>,
    solution: &Path,
) -> Result<Option<PathBuf>> {
    let name = work.problem.trim();
    if name.is_empty() {
        return Ok(None);
    }
    let of_the_code = || {
        let dialect = Dialect::of(solution.extension()?.to_str()?)?;
        let reading =
            Some(Reading::of(&work.solution.text, dialect)).filter(|it| !it.is_a_program)?;
        let judge = if reading.signature?.is_leetcodes() {
            OnlineJudge::LEETCODE
        } else {
            OnlineJudge::PROGRAMMERS
        };
        Some(judge.name)
    };
    let judge = overrides
        .judge
        .map(|it| it.name)
        .or(page.and_then(|it| it.identity.judge))
        .or_else(of_the_code);
    let is_a_number = name.bytes().all(|it| it.is_ascii_digit());
    let path = PathBuf::from(match judge.filter(|_| is_a_number) {
        None | Some("boj" | "exact") => name.into(),
        Some(judge) => format!("{judge}/{name}"),
    });
    let has_no_collections = matches!(judge, Some("codeforces" | "atcoder" | "kattis"));
    // Any other fault may hide a checker or a tolerance that the problem has.
    let is_unknown = |fault: &Fault| match &fault.file {
        None => fault.kind == Kind::Usage || is_a_number && has_no_collections,
        Some(file) => name.contains("://") && file == name,
    };
    let fault = match problem::open(&path, None, builtin::for_checks()) {
        Ok(_) => return Ok(Some(path)),
        Err(fault) if page.is_some() && is_unknown(&fault) => return Ok(None),
        Err(fault) => fault,
    };
    Err(on_the_page(&fault).with_help(match page {
        Some(_) => message!(
            "The page is enough: you may leave the box for the number empty.",
            "문제 페이지만으로도 충분하니 번호 칸은 비워 두어도 됩니다."
        ),
        None => message!(
            "Paste the problem's page, or add a collection under `banrye collection`.",
            "문제 페이지의 내용을 붙여 넣거나, `banrye collection`에서 문제 모음을 추가하세요."
        ),
    }))
}
