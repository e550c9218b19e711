//! `--html`: writes a page, and never over anybody's work.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::{message, printable};

use super::console::Console;
use crate::report::page::is_untouched_page;

pub fn is_stdout(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn write(path: &Path, page: &str, console: Console) -> Result<()> {
    if is_stdout(path) {
        return console.print(page);
    }
    save(path, page)?;
    let path = printable(&path.to_string_lossy());
    console.note(&message!(
        "wrote {path}; open it in a browser",
        "{path} 파일에 저장했습니다. 브라우저로 열어 보세요"
    ));
    Ok(())
}

/// Fails where [`write()`] plainly would, so that nobody waits for a page first.
pub fn check_place(path: &Path) -> Result<()> {
    match path.symlink_metadata() {
        _ if is_stdout(path) => Ok(()),
        Ok(_) if holds_nothing_to_lose(path) => Ok(()),
        Ok(_) => Err(refusal(path)),
        Err(_) if file::folder_of(path).is_dir() => Ok(()),
        Err(error) => Err(unwritable(path, &error)),
    }
}

fn save(path: &Path, page: &str) -> Result<()> {
    let opened = match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            if !holds_nothing_to_lose(path) {
                return Err(refusal(path));
            }
            File::create(path)
        }
        opened => opened,
    };
    let written = opened.and_then(|mut file| file.write_all(page.as_bytes()));
    written.map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &io::Error) -> Fault {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory | io::ErrorKind::IsADirectory => {
            let help = message!(
                "name a file in a folder that exists",
                "이미 있는 폴더 안의 파일 이름을 지정하세요"
            );
            Fault::unwritable(path, error).with_kind(Kind::Usage).with_help(help)
        }
        _ => Fault::unwritable(path, error),
    }
}

fn holds_nothing_to_lose(path: &Path) -> bool {
    // Far more than any page, and little enough to read whole.
    const LARGEST: u64 = 1 << 24;
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() <= LARGEST)
        && fs::read(path).is_ok_and(|bytes| bytes.is_empty() || is_untouched_page(&bytes))
}

fn refusal(path: &Path) -> Fault {
    let cause = message!(
        "it exists, and is not a page as banrye wrote it, so it is left alone",
        "이미 있는 파일이고 banrye가 만든 그대로의 페이지가 아니어서 덮어쓰지 않습니다"
    );
    Fault::new(Kind::Usage, cause).in_file(path.display()).with_help(message!(
        "give --html another file name",
        "--html에 다른 파일 이름을 지정하세요"
    ))
}
