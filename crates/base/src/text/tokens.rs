//! A stream of any length to its words, in constant memory.
//!
//! UTF-16 is recoded on the way in. UTF-8 and CP949 cannot be told apart from a stream's first
//! bytes, so they are split as bytes: neither uses the byte of an ASCII space or digit inside a
//! longer character.

use std::io::{self, Cursor, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::decode::wide_or_marked;
use super::digits::leading_number;

/// In bytes. A longer token is refused without reading on to its end.
pub const LONGEST_TOKEN: usize = 1024;
const BUFFER_SIZE: usize = 32 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum TokenError {
    #[error("a token is too long")]
    TooLong,
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

pub struct Tokens<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Box<[u8]>,
    /// The unread bytes are `buffer[start..end]`.
    start: usize,
    end: usize,
    exhausted: bool,
    line: u64,
}

impl<'a> Tokens<'a> {
    pub fn new(mut source: impl Read + 'a) -> io::Result<Self> {
        let mut opening = Vec::new();
        source.by_ref().take(2).read_to_end(&mut opening)?;
        let (wide, exhausted) = (wide_or_marked(&opening), opening.is_empty());
        let whole = Cursor::new(opening).chain(source);
        let source: Box<dyn Read + 'a> = match wide {
            Some((encoding, _)) if encoding != UTF_8 => {
                Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(whole))
            }
            _ => Box::new(whole),
        };
        let buffer = vec![0; BUFFER_SIZE].into_boxed_slice();

        Ok(Self { source, buffer, start: 0, end: 0, exhausted, line: 1 })
    }

    /// The line that reading has reached, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether the next line may have yet to be fetched from the source, which can mean waiting.
    #[inline]
    pub fn is_drained(&self) -> bool {
        self.end - self.start <= "\r\n".len()
    }

    /// A shortcut past [`Self::read`] for what nearly all of a long input is: a next line that
    /// holds just two numbers in plain digits. For anything else, and near the end of what has
    /// been fetched, it reads nothing.
    #[inline]
    pub fn plain_pair(&mut self) -> Option<[u64; 2]> {
        let ahead: &[u8; 40] = self.buffer[self.start..self.end].first_chunk()?;
        let first_start = match ahead {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        let (first, length) = leading_number(ahead[first_start..].first_chunk()?)?;
        let space = first_start + length;
        let (second, length) = leading_number(ahead[space + 1..].first_chunk()?)?;
        let line_end = space + 1 + length;
        if ahead[space] != b' ' || !matches!(ahead[line_end], b'\n' | b'\r') {
            return None;
        }
        self.start += line_end;
        self.line += 1;
        Some([first, second])
    }

    /// The next token and its line, in the stream's own encoding unless that was UTF-16.
    pub fn read(&mut self) -> Result<Option<(&[u8], u64)>, TokenError> {
        let mut after_carriage_return = false;
        while self.line_ends()? {
            let Some(line_end) = self.peek(0)? else { return Ok(None) };
            self.line += u64::from(!(line_end == b'\n' && after_carriage_return));
            after_carriage_return = line_end == b'\r';
            self.start += 1;
        }

        let mut length = 0;
        loop {
            let unread = &self.buffer[self.start + length..self.end];
            length += unread.iter().take_while(|byte| byte.is_ascii_graphic()).count();
            if length > LONGEST_TOKEN {
                return Err(TokenError::TooLong);
            }
            match self.character(length)? {
                Some(Character::Visible(bytes)) => length += bytes,
                _ => break,
            }
        }
        self.start += length;
        Ok(Some((&self.buffer[self.start - length..self.start], self.line)))
    }

    /// Whether only spaces are left on this line. Never waits for the line after it.
    pub fn line_ends(&mut self) -> io::Result<bool> {
        loop {
            match self.character(0)? {
                Some(Character::Space(bytes)) => self.start += bytes,
                Some(Character::Visible(_)) => return Ok(false),
                Some(Character::LineEnd) | None => return Ok(true),
            }
        }
    }

    #[inline]
    fn character(&mut self, offset: usize) -> io::Result<Option<Character>> {
        const DOS_END_OF_FILE: u8 = 0x1a;
        Ok(match self.peek(offset)? {
            None => None,
            Some(b'\n' | b'\r') => Some(Character::LineEnd),
            Some(b' ' | b'\t' | 0x0b | 0x0c | DOS_END_OF_FILE) => Some(Character::Space(1)),
            Some(..0x80) => Some(Character::Visible(1)),
            Some(_) => Some(self.long_character(offset)?),
        })
    }

    #[cold]
    fn long_character(&mut self, offset: usize) -> io::Result<Character> {
        self.peek(offset + 2)?;
        let bytes = &self.buffer[self.start + offset..self.end.min(self.start + offset + 3)];
        let in_utf8 = bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
        Ok(match (in_utf8, bytes) {
            (Some(unseen @ ('\u{feff}' | '\u{200b}')), _) => Character::Space(unseen.len_utf8()),
            (Some(space), _) if space.is_whitespace() => Character::Space(space.len_utf8()),
            (Some(other), _) => Character::Visible(other.len_utf8()),
            // CP949's full-width space, its other characters, and Latin-1's non-breaking space.
            (None, [0xa1, 0xa1, ..]) => Character::Space(2),
            (None, [_, 0x41..=0xff, ..]) => Character::Visible(2),
            (None, [0xa0, ..]) => Character::Space(1),
            (None, _) => Character::Visible(1),
        })
    }

    #[inline]
    fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        if self.start + offset >= self.end {
            self.fetch(offset + 1)?;
        }
        Ok(self.buffer[..self.end].get(self.start + offset).copied())
    }

    /// Reads until `wanted` bytes are unread or the source ends.
    #[cold]
    fn fetch(&mut self, wanted: usize) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        while self.end < wanted && !self.exhausted {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

/// What a character means for splitting, with its length in bytes.
enum Character {
    Visible(usize),
    Space(usize),
    LineEnd,
}

#[cfg(test)]
mod tests {
    use encoding_rs::EUC_KR;

    use super::*;
    use crate::text::decode;

    /// Hands out one byte a call, so that every character straddles two reads.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
            let length = into.len().min(1);
            self.0.read(&mut into[..length])
        }
    }

    fn split(source: impl Read) -> Vec<String> {
        let mut tokens = Tokens::new(source).unwrap();
        let mut found = Vec::new();
        while let Some((token, line)) = tokens.read().unwrap() {
            found.push(format!("{line}:{}", decode(token)));
        }
        found
    }

    #[test]
    fn every_encoding_gives_the_same_tokens_however_the_bytes_arrive() {
        let text = "12\t 윷\r\n\r\n3\u{3000}모\r4\n\n5";
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.as_bytes().to_vec(),
            marked.as_bytes().to_vec(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            EUC_KR.encode(text).0.into_owned(),
        ] {
            let expected = ["1:12", "1:윷", "3:3", "3:모", "4:4", "6:5"];
            assert_eq!(split(bytes.as_slice()), expected, "{bytes:?}");
            assert_eq!(split(Trickle(&bytes)), expected, "{bytes:?}");
        }
    }

    #[test]
    fn a_run_of_unusual_spaces_may_be_longer_than_the_buffer() {
        let text = format!("1{}2", "\u{a0}\u{2005}".repeat(BUFFER_SIZE));
        assert_eq!(split(text.as_bytes()), ["1:1", "1:2"]);
    }

    #[test]
    fn an_endless_token_is_refused() {
        for byte in [b'7', 0, 0xff] {
            let mut tokens = Tokens::new(io::repeat(byte)).unwrap();
            assert!(matches!(tokens.read(), Err(TokenError::TooLong)), "{byte}");
        }
        assert_eq!(split(&[b'7'; LONGEST_TOKEN][..]).len(), 1);
    }
}
