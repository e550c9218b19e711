//! `banrye new`

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use super::console::Console;
use super::locale::help;
use crate::fault::{Fault, Kind, Result};
use crate::problem::template;
use crate::report::layout::{ACCENT, paint, wrap};
use crate::text::{message, printable};

#[derive(clap::Args)]
#[command(about = help(
    "Make a working problem folder, to edit into a problem of your own",
    "고쳐서 내 문제에 쓸 수 있는 예제 문제 폴더를 만듭니다",
))]
#[command(after_help = help("Example:\n  banrye new my-problem", "예:\n  banrye new my-problem"))]
pub struct Arguments {
    #[arg(value_name = "DIR", help = help(
        "The folder to make. No file is ever overwritten",
        "만들 폴더. 이미 있는 파일은 덮어쓰지 않음",
    ))]
    folder: PathBuf,
}

pub fn run(Arguments { folder }: Arguments, console: Console) -> Result<u8> {
    let is_free = fs::read_dir(&folder)
        .map_or(folder.symlink_metadata().is_err(), |mut it| it.next().is_none());
    if !is_free {
        let message =
            message!("it already exists, and is no empty folder", "이미 있고, 빈 폴더가 아닙니다");
        let fault = Fault::new(Kind::Usage, message).in_file(folder.display());
        return Err(fault.with_help(message!("Choose another name.", "다른 이름을 골라 주세요.")));
    }
    for (name, text) in template::files(console.locale) {
        let path = folder.join(name);
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| File::create_new(&path)?.write_all(text.as_bytes()))
            .map_err(|error| Fault::unwritable(&path, &error))?;
    }
    let name = folder.display();
    let made = message!(
        "Made {name}, with an example problem and a solution that has a bug. Find it:",
        "{name} 폴더에 예제 문제와 버그가 있는 풀이를 만들었습니다. 버그를 찾아보세요:"
    );
    let then = message!(
        "For a problem of your own, rewrite input.format, brute.py and test/ there. The comments \
         in problem.toml show the way.",
        "내 문제에 쓰려면 그 안의 input.format, brute.py와 test/를 고치면 됩니다. problem.toml의 \
         주석을 참고하세요."
    );
    let solution = folder.join(template::SOLUTION).display().to_string();
    let command = format!("banrye check {}", quoted(&solution));
    let [made, then] = [made, then].map(|text| wrap("", &printable(text.get(console.locale))));
    console.print(&format!("{made}\n  {}\n\n{then}", paint(ACCENT, printable(&command))))?;
    Ok(0)
}

/// A path as the reader would have to type it.
fn quoted(path: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "/._-".contains(character);
    match shlex::try_quote(path) {
        Ok(quoted) if !path.chars().all(is_plain) => quoted.into_owned(),
        _ => path.to_owned(),
    }
}
