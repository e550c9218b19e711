//! What `banrye doctor` found.

use anstyle::Style;
use banrye_base::text::{Locale, Message, grouped, message, printable};
use banrye_engine::doctor::{Checkup, Health};
use banrye_engine::problem::collection::Collection;
use banrye_exec::process::MIB;
use banrye_exec::program::{CacheState, Language, install_command};

use super::layout::{ACCENT, BAD, CAUTION, FAINT, GOOD, STRONG, pad, paint, wrap};

const NAME_COLUMNS: usize = 14;
const QUOTED_LINES: usize = 4;

#[derive(Clone, Copy)]
pub struct Mark(Style, pub &'static str);

const WORKS: Mark = Mark(GOOD, "✓");
const ABSENT: Mark = Mark(FAINT, "-");
const DOUBTFUL: Mark = Mark(CAUTION, "!");
const BROKEN: Mark = Mark(BAD, "✗");

pub struct Row {
    pub mark: Mark,
    pub name: Message,
    pub state: Message,
    /// Never broken across lines.
    pub below: Vec<(Style, String)>,
}

impl Row {
    fn new(mark: Mark, name: Message, state: Message) -> Self {
        Self { mark, name, state, below: Vec::new() }
    }

    fn with(mut self, style: Style, line: Option<impl AsRef<str>>) -> Self {
        self.below.extend(line.map(|it| (style, printable(it.as_ref()))));
        self
    }

    fn render(&self, locale: Locale) -> String {
        let name = pad(&printable(self.name.get(locale)), NAME_COLUMNS);
        let lead = format!("  {} {name} ", paint(self.mark.0, self.mark.1));
        let below = self
            .below
            .iter()
            .map(|(style, line)| format!("{}{}\n", pad("", NAME_COLUMNS + 5), paint(*style, line)));
        wrap(&lead, &printable(self.state.get(locale))) + &below.collect::<String>()
    }
}

pub fn render(checkup: &Checkup, locale: Locale) -> String {
    let section = |(title, rows): (Message, Vec<Row>)| {
        let rows: String = rows.iter().map(|row| row.render(locale)).collect();
        format!("{}\n{rows}", paint(STRONG, title.get(locale)))
    };
    format!(
        "{}\n{}",
        sections(checkup).map(section).join("\n"),
        wrap("", closing(checkup).get(locale))
    )
}

pub fn sections(checkup: &Checkup) -> [(Message, Vec<Row>); 3] {
    let languages = checkup.languages.iter().map(|(it, health)| language(it, health));
    let table = checkup.table.iter().map(|path| {
        let state = message!("changes the table of languages", "언어 설정을 바꾼 파일");
        Row::new(WORKS, Message::verbatim("languages.toml"), state).with(FAINT, path.to_str())
    });
    [
        (message!("Languages", "언어"), languages.chain(table).collect()),
        (message!("Problems", "문제"), problems(checkup)),
        (message!("This computer", "이 컴퓨터"), vec![guard(checkup), cache(&checkup.cache)]),
    ]
}

pub fn closing(checkup: &Checkup) -> Message {
    match checkup.languages.iter().any(|(_, it)| matches!(it, Health::Works(_))) {
        true => message!(
            "You need only the language that you write in, and C++ for a collection's problems. \
             After installing one, open a new terminal.",
            "내가 쓰는 언어만 있으면 됩니다. 문제 모음의 문제를 채점하려면 C++도 필요합니다. 설치한 \
             뒤에는 터미널을 새로 여세요."
        ),
        false => message!(
            "No language works yet. Install the one that you write in, and open a new terminal.",
            "아직 쓸 수 있는 언어가 없습니다. 내가 쓰는 언어를 설치한 뒤 터미널을 새로 여세요."
        ),
    }
}

fn language(language: &Language, health: &Health) -> Row {
    let (name, install) = (Message::verbatim(&language.name), language.install.as_ref());
    match health {
        Health::Works(label) => {
            let state = message!("ran a tiny program", "간단한 프로그램으로 확인했습니다");
            Row::new(WORKS, Message::verbatim(label), state)
        }
        Health::Untried(label) => {
            let state = message!(
                "found, but it has no `sample` to run",
                "설치되어 있지만 `sample`이 없어서 실행해 보지 못했습니다"
            );
            Row::new(DOUBTFUL, Message::verbatim(label), state)
        }
        Health::Missing => Row::new(ABSENT, name, not_installed()).with(ACCENT, install),
        Health::Broken(fault) => {
            let words = fault.quote.iter().flat_map(|it| it.lines()).take(QUOTED_LINES);
            let row = Row::new(BROKEN, name, fault.headline());
            words
                .fold(row, |row, line| row.with(FAINT, Some(format!("│ {line}"))))
                .with(ACCENT, install)
        }
    }
}

fn not_installed() -> Message {
    message!("not installed", "설치되어 있지 않습니다")
}

fn problems(checkup: &Checkup) -> Vec<Row> {
    let (git, all) = (Message::verbatim("git"), message!("Collections", "문제 모음"));
    let git = match checkup.has_git {
        true => Row::new(
            WORKS,
            git,
            message!("found; it downloads collections", "문제 모음을 내려받을 때 씁니다"),
        ),
        false => Row::new(ABSENT, git, not_installed()).with(ACCENT, install_command("git")),
    };
    let collections = match &checkup.collections {
        Ok(collections) if collections.is_empty() => {
            let row = Row::new(ABSENT, all, message!("none yet", "아직 없습니다"));
            vec![row.with(ACCENT, Some("banrye collection add testcase.ac"))]
        }
        Ok(collections) => collections.iter().map(collection).collect(),
        Err(fault) => vec![Row::new(BROKEN, all, fault.headline())],
    };
    [git].into_iter().chain(collections).collect()
}

fn collection(collection: &Collection) -> Row {
    let name = Message::verbatim(&collection.name);
    match collection.absence() {
        None => Row::new(WORKS, name, problem_count(collection.problems().len())),
        Some(fault) => Row::new(BROKEN, name, fault.summary()),
    }
}

pub fn problem_count(count: usize) -> Message {
    let (count, plural) = (grouped(count), if count == 1 { "" } else { "s" });
    message!("{count} problem{plural}", "문제 {count}개")
}

fn guard(checkup: &Checkup) -> Row {
    let name = message!("Guard", "보호 장치");
    let whole = message!(
        "programs write only in a scratch folder, and open no socket",
        "프로그램이 임시 폴더 밖에 쓰거나 네트워크를 쓰지 못합니다"
    );
    match &checkup.guard_gap {
        Some(gap) => Row::new(DOUBTFUL, name, gap.clone()),
        None => Row::new(WORKS, name, whole),
    }
}

fn cache(CacheState { folder, bytes, capacity }: &CacheState) -> Row {
    let name = message!("Build cache", "빌드 캐시");
    let (used, most) = (grouped(bytes.div_ceil(MIB)), grouped(capacity / MIB));
    let Some(folder) = folder else {
        let state = message!(
            "its folder cannot be written, so every check builds anew",
            "폴더에 쓸 수 없어서 검사할 때마다 새로 빌드합니다"
        );
        return Row::new(DOUBTFUL, name, state);
    };
    let state = message!(
        "{used} MB of {most} MB; it is safe to delete",
        "{used} MB (최대 {most} MB). 지워도 됩니다"
    );
    Row::new(WORKS, name, state).with(FAINT, Some(folder.to_string_lossy()))
}
