//! What a package asks of a solution's source, before it is run.

use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{excerpt, message};
use banrye_exec::program::{CompileError, CompilerLimits, Source};

#[derive(Clone, Default)]
pub struct SubmissionRules {
    /// By the package format's codes. None for all.
    pub languages: Option<Vec<String>>,
    /// The folders of files that the judge adds to a solution, each named for a language.
    pub included: Vec<PathBuf>,
    pub code_bytes: Option<u64>,
    pub compiler: CompilerLimits,
    /// These hold only for the programs that lie in the package's `folder`.
    pub constants: Vec<(String, String)>,
    pub folder: Option<PathBuf>,
}

impl SubmissionRules {
    /// The source as this judge would build it. `language` is its id.
    pub fn admit(&self, source: &Source, language: &str) -> Result<Source> {
        let Some(folder) = &self.folder else { return Ok(source.clone()) };
        let codes = codes_of(language);
        if let Some(allowed) = &self.languages
            && !allowed.iter().any(|it| codes.contains(&it.as_str()))
        {
            let allowed = excerpt(&allowed.join(", "));
            let message = message!(
                "its `languages` allows only {allowed}",
                "`languages`가 허용하는 언어는 {allowed}뿐입니다"
            );
            return Err(Fault::new(Kind::Unsupported, message).in_file(folder.display()));
        }
        let applies =
            |it: &&PathBuf| it.ends_with("default") || codes.iter().any(|code| it.ends_with(code));
        if let Some(included) = self.included.iter().find(applies) {
            let message = message!(
                "the package adds files from include/ to each solution, which banrye does not do",
                "코드에 include/의 파일을 합쳐 채점하는 문제는 banrye로 채점할 수 없습니다"
            );
            return Err(Fault::new(Kind::Unsupported, message).in_file(included.display()));
        }
        if source.language.is_none() && source.is_python_2() {
            return Err(python_2(&source.path).with_help(message!(
                "If it is Python 3, take out that first line, or add --lang python.",
                "Python 3 코드라면 첫 줄을 지우거나 --lang python을 붙이세요."
            )));
        }
        let paths = dunce::canonicalize(&source.path).ok().zip(dunce::canonicalize(folder).ok());
        let is_own = paths.is_some_and(|(source, folder)| source.starts_with(folder));
        let constants = if is_own { self.constants.clone() } else { Vec::new() };
        Ok(Source { compiler_limits: self.compiler, constants, ..source.clone() })
    }

    /// Why the judge would not compile it, if it would not.
    pub fn refusal(&self, source: &Source) -> Option<CompileError> {
        let files = source.files_within().chain(source.path.is_file().then(|| source.path.clone()));
        let most = self.code_bytes?;
        let bytes: u64 = files.filter_map(|it| it.metadata().ok()).map(|it| it.len()).sum();
        let kib = most / 1024;
        let reason = message!(
            "the source is over the problem's limit of {kib} KiB (`limits.code`)",
            "소스가 문제의 크기 제한인 {kib} KiB(`limits.code`)를 넘습니다"
        );
        (bytes > most).then(|| CompileError { words: String::new(), reason: Some(reason) })
    }
}

pub(super) fn python_2(program: &Path) -> Fault {
    let message = message!(
        "its `#!` line makes it Python 2, which banrye does not run",
        "`#!` 줄에 따르면 Python 2 코드인데, banrye는 Python 2를 실행하지 못합니다"
    );
    Fault::new(Kind::Unsupported, message).in_file(program.display())
}

/// What the package format calls a language of ours.
fn codes_of(language: &str) -> Vec<&str> {
    match language {
        "c" => vec!["c", "cgmp"],
        "cpp" => vec!["cpp", "cppgmp"],
        "java" => vec!["java", "javaalgs4"],
        "python" | "pypy" => vec!["python3", "python3numpy"],
        "node" => vec!["javascript"],
        same => vec![same],
    }
}
