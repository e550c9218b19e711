//! Reads a problem's values, and says where and why when they make no sense.

use std::io::{self, Read};
use std::num::{IntErrorKind, ParseIntError};
use std::path::PathBuf;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{
    LONGEST_TOKEN, Message, TokenError, Tokens, decode, excerpt, grouped, message,
};

pub enum Stream {
    File(PathBuf),
    Stdin,
    /// The VALUEs of a command, which have no lines to point at.
    Arguments,
}

pub struct Scanner<'a> {
    tokens: Tokens<'a>,
    origin: Stream,
    /// The line of the last value read; 0 before the first.
    line: u64,
    warning: Option<Message>,
}

/// An integer type that values are read as.
pub trait Integer: TryFrom<i128> {
    const LEAST: i128;
    const MOST: i128;
}

impl Integer for i64 {
    const LEAST: i128 = i64::MIN as i128;
    const MOST: i128 = i64::MAX as i128;
}

impl Integer for u64 {
    const LEAST: i128 = 0;
    const MOST: i128 = u64::MAX as i128;
}

impl<'a> Scanner<'a> {
    pub fn new(source: impl Read + 'a, origin: Stream) -> Result<Self> {
        let tokens = Tokens::new(source).map_err(|error| origin.unreadable(&error))?;
        Ok(Self { tokens, origin, line: 0, warning: None })
    }

    pub fn from_text(text: &'a str) -> Result<Self> {
        Self::new(text.as_bytes(), Stream::Stdin)
    }

    pub fn is_arguments(&self) -> bool {
        matches!(self.origin, Stream::Arguments)
    }

    /// The line of the last value read.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether reading on may mean waiting for more to be typed or sent.
    #[inline]
    pub fn is_drained(&self) -> bool {
        self.tokens.is_drained()
    }

    /// Whether the last value read was the last on its line.
    pub fn line_ends(&mut self) -> Result<bool> {
        self.tokens.line_ends().map_err(|error| self.origin.unreadable(&error))
    }

    /// The next value as text, or `None` at the end of the input.
    pub fn word(&mut self) -> Result<Option<String>> {
        self.next(|token| decode(token).into_owned())
    }

    /// The next value, which must be there and must be an integer. `name` says what it stands for.
    pub fn integer<T: Integer>(&mut self, name: impl FnOnce() -> Message) -> Result<T> {
        let parse = |token: &[u8]| {
            let value = parse_integer(token).and_then(|value| T::try_from(value).ok());
            value.ok_or_else(|| token.to_vec())
        };
        match self.next(parse)? {
            Some(Ok(value)) => Ok(value),
            Some(Err(token)) => Err(self.bad_integer::<T>(&token, &name())),
            None => Err(self.missing(&name())),
        }
    }

    /// The next line, if it is plainly two numbers of at most 15 digits. This is only a faster way
    /// to read them, and may decline any line.
    #[inline]
    pub fn plain_pair(&mut self) -> Option<[u64; 2]> {
        let pair = self.tokens.plain_pair()?;
        self.line = self.tokens.line();
        Some(pair)
    }

    /// Fails if a value is left. `last` names what the input should have ended with.
    pub fn finish(&mut self, last: impl FnOnce() -> Message) -> Result<()> {
        let Some(word) = self.word()? else { return Ok(()) };
        let (found, last) = (excerpt(&word), last());
        Err(self.fault(message!(
            "expected the input to end after {last}, but found '{found}'",
            "{last} 다음에 입력이 끝나야 하는데 값이 더 있습니다: '{found}'",
            last
        )))
    }

    /// The input has ended where `name` should stand.
    pub fn missing(&self, name: &Message) -> Fault {
        self.fault(match self.line {
            0 => message!(
                "expected {name}, but the input is empty",
                "입력이 비어 있습니다. 필요한 값: {name}",
                name
            ),
            _ => message!(
                "expected {name}, but the input ends here",
                "입력이 여기서 끝났습니다. 더 필요한 값: {name}",
                name
            ),
        })
    }

    /// A fault of the last value read.
    pub fn fault(&self, cause: Message) -> Fault {
        self.fault_on(self.line, cause)
    }

    pub fn fault_on(&self, line: u64, cause: Message) -> Fault {
        Fault::new(Kind::Input, self.origin.locate(line, cause))
    }

    /// Notes that the last value read is outside the judge's limits. Only the first note is kept.
    pub fn warn(&mut self, cause: impl FnOnce() -> Message) {
        if self.warning.is_none() {
            self.warning = Some(self.origin.locate(self.line, cause()));
        }
    }

    /// Replaces the note with one that matters more.
    pub fn warn_instead(&mut self, warning: Message) {
        self.warning = Some(warning);
    }

    pub fn warning(&self) -> Option<&Message> {
        self.warning.as_ref()
    }

    fn next<T>(&mut self, parse: impl FnOnce(&[u8]) -> T) -> Result<Option<T>> {
        match self.tokens.read() {
            Ok(None) => Ok(None),
            Ok(Some((token, line))) => {
                self.line = line;
                Ok(Some(parse(token)))
            }
            Err(TokenError::Unreadable(error)) => Err(self.origin.unreadable(&error)),
            Err(TokenError::TooLong) => Err(self.too_long()),
        }
    }

    #[cold]
    fn too_long(&self) -> Fault {
        let longest = grouped(LONGEST_TOKEN);
        let cause = message!(
            "expected a short value, but found one of more than {longest} bytes",
            "값 하나가 {longest}바이트를 넘습니다. 이렇게 긴 값은 올 수 없습니다"
        );
        self.fault_on(self.tokens.line(), cause)
    }

    #[cold]
    fn bad_integer<T: Integer>(&self, token: &[u8], name: &Message) -> Fault {
        let (found, least, most) = (excerpt(&decode(token)), T::LEAST, T::MOST);
        self.fault(match parse_integer(token) {
            Some(_) => message!(
                "expected {name}, from {least} to {most}, but found {found}",
                "{name}: {least} 이상 {most} 이하여야 하는데 {found}입니다",
                name
            ),
            None => message!(
                "expected {name}, an integer in plain digits, but found '{found}'",
                "{name}: 숫자로만 쓴 정수여야 하는데 '{found}'입니다",
                name
            ),
        })
    }
}

impl Stream {
    fn locate(&self, line: u64, cause: Message) -> Message {
        let file = match self {
            Stream::Arguments => return cause,
            Stream::Stdin => None,
            Stream::File(path) => Some(path.display()),
        };
        cause.located(file, Some(line.max(1)))
    }

    fn unreadable(&self, error: &io::Error) -> Fault {
        let path = match self {
            Stream::File(path) => path.as_path(),
            Stream::Stdin | Stream::Arguments => "stdin".as_ref(),
        };
        Fault::unreadable(Kind::Input, path, error)
    }
}

/// Digits with an optional sign. A magnitude too large for `i128` saturates.
fn parse_integer(token: &[u8]) -> Option<i128> {
    match str::from_utf8(token).ok()?.parse() {
        Ok(value) => Some(value),
        Err(error) => match ParseIntError::kind(&error) {
            IntErrorKind::PosOverflow => Some(i128::MAX),
            IntErrorKind::NegOverflow => Some(i128::MIN),
            _ => None,
        },
    }
}
