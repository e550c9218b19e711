//! `banrye collection`

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use banrye_base::fault::{Kind, Result};
use banrye_base::text::{message, printable};
use banrye_engine::problem::collection::{
    self, Address, Collection, Editor, Git, Removed, Updated,
};
use banrye_exec::process::Cancel;
use indicatif::{ProgressBar, ProgressFinish};

use super::console::Console;
use super::locale::help;
use crate::report::doctor::problem_count;
use crate::report::layout::{STRONG, paint};

#[derive(clap::Args)]
#[command(about = help(
    "Manage collections, which let -p and a source's path name any problem by its number",
    "문제 모음을 관리합니다. 모음에 있는 문제는 -p나 소스 경로의 번호만으로 찾습니다",
))]
#[command(after_help = help(
    "Example:\n  banrye collection add testcase.ac\n  banrye check 1753.py",
    "예:\n  banrye collection add testcase.ac\n  banrye check 1753.py",
))]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    #[command(about = help(
        "Add a collection. Its programs will be run, so add only one that you trust",
        "문제 모음을 추가합니다. 그 안의 프로그램이 실행되므로 믿을 수 있는 것만 추가하세요",
    ))]
    Add {
        #[arg(value_name = "WHERE", help = help(
            "`testcase.ac`, a git URL or a folder: of numbered problems, or of solutions from BaekjoonHub or LeetHub",
            "testcase.ac, git 주소 또는 폴더. 번호별 문제 폴더나 백준허브·LeetHub의 풀이가 들어 있으면 됨",
        ))]
        address: PathBuf,
    },

    #[command(about = help(
        "Show the collections, in the order in which they are searched",
        "문제 모음을 찾는 순서대로 보여 줍니다",
    ))]
    List,

    #[command(about = help("Download the newest problems", "문제 모음을 최신 내용으로 내려받습니다"))]
    Update {
        #[arg(help = help("The collection; by default all", "문제 모음의 이름. 지정하지 않으면 전부"))]
        name: Option<PathBuf>,
    },

    #[command(about = help(
        "Forget a collection and delete its download. Your own folder is never deleted",
        "문제 모음을 목록에서 빼고 내려받은 파일을 지웁니다. 내 폴더는 지우지 않습니다",
    ))]
    Remove {
        #[arg(help = help("The collection, as `list` names it", "list에 나오는 문제 모음의 이름"))]
        name: PathBuf,
    },
}

pub fn run(Arguments { action }: Arguments, console: Console) -> Result<u8> {
    match action {
        Action::List => list(console).map(|()| 0),
        Action::Add { address } => editing(|editor| add(editor, &address, console)).map(|()| 0),
        Action::Update { name } => editing(|editor| update(editor, name.as_deref(), console)),
        Action::Remove { name } => editing(|editor| remove(editor, &name, console)).map(|()| 0),
    }
}

/// Shows git's progress meanwhile, on a terminal.
fn editing<T>(work: impl FnOnce(&mut Editor) -> Result<T>) -> Result<T> {
    // It is drawn only when git speaks, so that it never covers a prompt for a password.
    let spinner = RefCell::new(None);
    let progress = |line: Option<&str>| match line {
        Some(line) => {
            let new = || ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            spinner.borrow_mut().get_or_insert_with(new).set_message(printable(line));
        }
        None => drop(spinner.take()),
    };
    work(&mut Editor::open(Git { cancel: &Cancel::on_quit()?, progress: &progress })?)
}

fn add(editor: &mut Editor, written: &Path, console: Console) -> Result<()> {
    let address = Address::parse(written)?;
    if let Some(collection @ Collection { name, .. }) = editor.at(&address) {
        collection.absence().map_or(Ok(()), Err)?;
        return console.say(&message!(
            "It is already added, as {name}.",
            "이미 추가된 문제 모음입니다: {name}"
        ));
    }
    if let Address::Git(url) = &address {
        console.note(&message!("Downloading {url}", "내려받는 중입니다: {url}"));
    }
    let collection = editor.add(address)?;
    let (name, problems) = (&collection.name, collection.problems());
    let size = problem_count(problems.len());
    console.say(&message!(
        "Added {name}, with {size}.\nWhen you check one, banrye builds and runs that problem's \
         programs on this computer. Keep only a collection that you trust.\n\nNow a problem's \
         number is enough, after -p or in the source's name:",
        "문제 모음을 추가했습니다: {name} ({size})\n채점할 때 banrye가 그 문제의 프로그램을 이 \
         컴퓨터에서 빌드하고 실행합니다. 믿을 수 있는 문제 모음만 쓰세요.\n\n이제 -p나 소스 파일 \
         이름에 문제 번호만 적으면 됩니다:",
        size
    ))?;
    let number = problems.first().cloned().unwrap_or_default();
    console.suggest(&format!("banrye check solution.py -p {number}"))
}

fn list(console: Console) -> Result<()> {
    let collections = collection::load()?;
    if collections.is_empty() {
        return say_none(console);
    }
    for collection in collections {
        let (name, size) =
            (paint(STRONG, &collection.name), problem_count(collection.problems().len()));
        let url = collection.url.iter().map(ToString::to_string);
        let places = url.chain([collection.folder.display().to_string()]);
        let places: String = places.map(|place| format!("  {}\n", printable(&place))).collect();
        console.print(&format!("{name} · {}\n{places}", size.get(console.locale)))?;
        if let Some(absence) = collection.absence() {
            console.warn(&absence.summary());
        }
    }
    Ok(())
}

/// One that fails does not keep the others from being updated.
fn update(editor: &Editor, name: Option<&Path>, console: Console) -> Result<u8> {
    let collections = match name {
        Some(name) => std::slice::from_ref(editor.named(name)?),
        None => editor.collections(),
    };
    if collections.is_empty() {
        say_none(console)?;
    }
    let mut exit_code = 0;
    for collection in collections {
        let state = match editor.update(collection) {
            Ok(Updated::Downloaded) => message!("updated", "업데이트했습니다"),
            Ok(Updated::AlreadyCurrent) => message!("already up to date", "이미 최신입니다"),
            Ok(Updated::NotAClone) => {
                message!("your own folder, used as it is", "내 폴더라서 그대로 씁니다")
            }
            Err(fault) if fault.kind == Kind::Interrupted => return Err(fault),
            Err(fault) => {
                exit_code = exit_code.max(fault.kind.exit_code());
                console.error(&fault);
                continue;
            }
        };
        let (name, size) = (&collection.name, problem_count(collection.problems().len()));
        console.say(&message!(
            "{name}: {state} ({size})",
            "{name}: {state} ({size})",
            state,
            size
        ))?;
    }
    Ok(exit_code)
}

fn remove(editor: &mut Editor, name: &Path, console: Console) -> Result<()> {
    let collection = editor.named(name)?.clone();
    let (name, folder) = (&collection.name, collection.folder.display());
    console.say(&match editor.remove(&collection)? {
        Removed::WithItsClone => message!(
            "Removed {name}, and deleted its download.",
            "문제 모음을 목록에서 빼고 내려받은 파일을 지웠습니다: {name}"
        ),
        Removed::FromTheList => message!(
            "Removed {name} from the list. No file was deleted.",
            "문제 모음을 목록에서 뺐습니다: {name}. 파일은 지우지 않았습니다."
        ),
        Removed::KeepingItsClone => message!(
            "Removed {name} from the list. Its download may hold changes of your own, so it is \
             kept: {folder}",
            "문제 모음을 목록에서 뺐습니다: {name}. 직접 고친 내용이 있을 수 있어 내려받은 폴더는 \
             남겨 두었습니다: {folder}"
        ),
    })
}

fn say_none(console: Console) -> Result<()> {
    console.say(&message!(
        "There is no collection yet. For thousands of Baekjoon's problems, run:",
        "아직 문제 모음이 없습니다. 백준 문제 수천 개를 받으려면:"
    ))?;
    console.suggest("banrye collection add testcase.ac")
}
