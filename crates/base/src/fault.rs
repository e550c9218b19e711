//! Why a command could not do its job. A solution's own failure is a verdict, never a fault.

use std::io;
use std::ops::{Deref, Range};
use std::path::Path;

use serde::Serialize;

use crate::text::{Message, message};

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// Who or what is at fault. The names are the values of `error.kind` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Usage,
    Input,
    Problem,
    Unsupported,
    Toolchain,
    Reference,
    Generator,
    Validator,
    Checker,
    Interactor,
    System,
    NoCases,
    Interrupted,
    /// Whoever read our output has left, as `head` does. Never shown.
    ClosedPipe,
}

impl Kind {
    /// Whether it is what asking the reference for an answer may end in.
    pub fn is_in_answering(self) -> bool {
        matches!(self, Kind::Reference | Kind::Interactor)
    }

    pub fn exit_code(self) -> u8 {
        match self {
            Kind::ClosedPipe => 0,
            Kind::Usage | Kind::Input | Kind::Problem | Kind::Unsupported => 2,
            Kind::Interrupted => 130,
            _ => 3,
        }
    }
}

/// An error for a person: what went wrong, where, and what to do next.
#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    pub kind: Kind,
    pub message: Message,
    /// What to do next.
    pub help: Option<Message>,
    /// To be typed, after the help.
    pub command: Option<String>,
    /// The file at fault, as the user named it.
    pub file: Option<String>,
    pub place: Option<Place>,
    /// Another program's own words, shown as they are.
    pub quote: Option<String>,
}

/// A stretch of text to underline.
#[derive(Clone, Debug)]
pub struct Place {
    /// The whole of the line on which the stretch starts.
    pub line_text: String,
    /// Counted from 1.
    pub line: usize,
    /// Bytes of `line_text`.
    pub span: Range<usize>,
}

impl Fault {
    pub fn new(kind: Kind, message: Message) -> Self {
        Self(Box::new(Details {
            kind,
            message,
            help: None,
            command: None,
            file: None,
            place: None,
            quote: None,
        }))
    }

    /// A file that the user named cannot be read.
    pub fn unreadable(kind: Kind, path: &Path, error: &io::Error) -> Self {
        // That is what Windows says of a folder that is opened as a file.
        let is_denied = cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied;
        let cause = match is_denied && path.read_dir().is_ok() {
            true => describe(&io::ErrorKind::IsADirectory.into()),
            false => describe(error),
        };
        let path = path.display();
        let message =
            message!("cannot read {path}: {cause}", "{path}: 읽을 수 없습니다. {cause}", cause);
        Self::new(kind, message)
    }

    /// A file or folder cannot be written.
    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        let (path, cause) = (path.display(), describe(error));
        let message =
            message!("cannot write {path}: {cause}", "{path}: 쓸 수 없습니다. {cause}", cause);
        Self::new(Kind::System, message)
    }

    pub fn interrupted() -> Self {
        Self::new(Kind::Interrupted, message!("interrupted", "중단했습니다"))
    }

    /// The fault in one sentence: file, line and cause.
    pub fn headline(&self) -> Message {
        self.message
            .clone()
            .located(self.file.as_ref(), self.place.as_ref().map(|place| place.line as u64))
    }

    /// The headline, and below it what to do next.
    pub fn summary(&self) -> Message {
        Message::join(&Vec::from_iter([self.headline()].into_iter().chain(self.help.clone())), "\n")
    }

    pub fn with_kind(mut self, kind: Kind) -> Self {
        self.0.kind = kind;
        self
    }

    pub fn with_help(mut self, help: Message) -> Self {
        self.0.help = Some(help);
        self
    }

    pub fn with_command(mut self, command: String) -> Self {
        self.0.command = Some(command);
        self
    }

    pub fn with_quote(mut self, quote: impl Into<String>) -> Self {
        self.0.quote = Some(quote.into()).filter(|quote| !quote.trim().is_empty());
        self
    }

    pub fn in_file(mut self, file: impl ToString) -> Self {
        self.0.file = Some(file.to_string());
        self
    }

    /// Points at the bytes `span` of `source`. Only the first line of the span is kept.
    pub fn at(mut self, source: &str, span: Range<usize>) -> Self {
        let start = source.floor_char_boundary(span.start);
        let line_start = source[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = source[start..].find('\n').map_or(source.len(), |length| start + length);
        let end = source.ceil_char_boundary(span.end.clamp(start, line_end));
        self.0.place = Some(Place {
            line_text: source[line_start..line_end].to_owned(),
            line: source[..line_start].matches('\n').count() + 1,
            span: start - line_start..end - line_start,
        });
        self
    }
}

impl Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

/// An error of the operating system that concerns no file of the user's.
impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        let kind = match error.kind() {
            io::ErrorKind::BrokenPipe => Kind::ClosedPipe,
            _ => Kind::System,
        };
        let cause = describe(&error);
        Self::new(kind, message!("the system reports: {cause}", "시스템 오류: {cause}", cause))
    }
}

fn describe(error: &io::Error) -> Message {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => message!("there is no such file or folder", "그런 파일이나 폴더가 없습니다"),
        PermissionDenied => message!("permission denied", "권한이 없습니다"),
        IsADirectory => message!("it is a folder", "파일이 아니라 폴더입니다"),
        NotADirectory => message!("it is not a folder", "폴더가 아닙니다"),
        AlreadyExists => message!("it already exists", "이미 있습니다"),
        StorageFull | QuotaExceeded => message!("the disk is full", "디스크가 가득 찼습니다"),
        OutOfMemory => message!("there is not enough memory", "메모리가 부족합니다"),
        _ => Message::verbatim(error),
    }
}
