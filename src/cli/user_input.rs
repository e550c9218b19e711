//! A whole input that the user names: a file, or `-` for stdin.

use std::io::{self, IsTerminal};
use std::path::Path;

use banrye_base::fault::{Kind, Result};
use banrye_base::file;
use banrye_base::text::{into_lines, message};

use super::console::Console;

pub fn read(path: &Path, console: Console) -> Result<String> {
    if path != Path::new("-") {
        return file::read_text(path, Kind::Input);
    }
    file::read_all(stdin(console), name_of(path), Kind::Input).map(into_lines)
}

pub fn name_of(path: &Path) -> &Path {
    if path == Path::new("-") { Path::new("stdin") } else { path }
}

/// Someone at a terminal is told that the program is waiting for them.
pub fn stdin(console: Console) -> io::StdinLock<'static> {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        console.note(&message!(
            "type the input, then press {keys} on an empty line",
            "입력을 다 친 뒤 빈 줄에서 {keys}를 누르세요"
        ));
    }
    io::stdin().lock()
}
