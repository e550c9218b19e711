//! The two output streams, in the user's language. Results go to stdout, all else to stderr.

use std::io::{self, IsTerminal, Write};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Locale, Message, ending_in_a_newline, printable};

use crate::report;
use crate::report::layout::{ACCENT, paint, wrap};

#[derive(Clone, Copy)]
pub struct Console {
    pub locale: Locale,
}

impl Console {
    /// Prints a laid-out result. Its colours are dropped where they are not wanted.
    pub fn print(&self, result: &str) -> Result<()> {
        let mut stdout = anstream::stdout().lock();
        stdout.write_all(result.as_bytes())?;
        Ok(stdout.flush()?)
    }

    /// Prints a paragraph as a result.
    pub fn say(&self, text: &Message) -> Result<()> {
        self.print(&wrap("", &printable(text.get(self.locale))))
    }

    /// Prints a command for the user to type, which is never broken across lines.
    pub fn suggest(&self, command: &str) -> Result<()> {
        self.print(&format!("  {}\n", paint(ACCENT, printable(command))))
    }

    pub fn error(&self, fault: &Fault) {
        if fault.kind != Kind::ClosedPipe {
            self.tell(&report::fault::error(fault, self.locale));
        }
    }

    pub fn warn(&self, warning: &Message) {
        self.tell(&report::fault::warning(warning, self.locale));
    }

    pub fn note(&self, note: &Message) {
        self.tell(&report::fault::note(note, self.locale));
    }

    /// Another program's two streams. A file or a pipe gets its output as it is, and a terminal as text.
    pub fn pass_on(&self, stdout: &[u8], stderr: &str) -> Result<()> {
        let as_text = |text: &str| ending_in_a_newline(printable(&text.replace("\r\n", "\n")));
        let mut ours = io::stdout().lock();
        let written = match ours.is_terminal() {
            true => ours.write_all(as_text(&String::from_utf8_lossy(stdout)).as_bytes()),
            false => ours.write_all(stdout),
        };
        let written = written.and_then(|()| ours.flush());
        self.tell(&as_text(stderr));
        // A reader that leaves early must not turn a failure's exit code into a success's.
        written.or_else(|error| {
            if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error.into()) }
        })
    }

    /// Prints what is laid out, and is no result.
    pub fn tell(&self, text: &str) {
        // With stderr gone there is nowhere left to report that it is.
        let _ = anstream::stderr().write_all(text.as_bytes());
    }
}
