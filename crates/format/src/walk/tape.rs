//! Values that a walk must look at again, in about as few bytes as their text.
//!
//! No encoding of a value begins with that of another. So two rows of values are equal just if
//! their bytes are.

use std::ops::Range;

use unsigned_varint::{decode, encode};

#[derive(Default)]
pub struct Tape(Vec<u8>);

impl Tape {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    pub fn split_off(&mut self, start: usize) -> Self {
        Self(self.0.split_off(start))
    }

    pub fn bytes(&self, span: Range<usize>) -> &[u8] {
        &self.0[span]
    }

    pub fn cursor(&self, at: usize) -> Cursor<'_> {
        Cursor { bytes: &self.0, at }
    }

    fn push_unsigned(&mut self, value: u128) {
        self.0.extend_from_slice(encode::u128(value, &mut encode::u128_buffer()));
    }

    /// Values as another tape has them.
    pub fn push_bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    pub fn push_count(&mut self, count: usize) {
        self.push_unsigned(count as u128);
    }

    /// The sign goes in the lowest bit, which keeps small negative numbers short.
    pub fn push_number(&mut self, value: i128) {
        self.push_unsigned(((value << 1) ^ (value >> 127)) as u128);
    }

    /// One text, made of these pieces.
    pub fn push_text(&mut self, pieces: &[String]) {
        self.push_count(pieces.iter().map(String::len).sum());
        pieces.iter().for_each(|piece| self.0.extend_from_slice(piece.as_bytes()));
    }

    /// The text, and then how it splits. Empty pieces take no room, as they have no text either.
    pub fn push_word(&mut self, pieces: &[String]) {
        self.push_text(pieces);
        for (position, piece) in pieces.iter().enumerate() {
            if pieces.len() > 1 && !piece.is_empty() {
                self.push_count(position);
                self.push_count(piece.len());
            }
        }
    }
}

/// Reads values back, each by the twin of the method that pushed it.
pub struct Cursor<'t> {
    bytes: &'t [u8],
    pub at: usize,
}

impl<'t> Cursor<'t> {
    fn unsigned(&mut self) -> u128 {
        let (value, rest) = decode::u128(&self.bytes[self.at..]).unwrap_or_default();
        self.at = self.bytes.len() - rest.len();
        value
    }

    pub fn count(&mut self) -> usize {
        self.unsigned() as usize
    }

    pub fn number(&mut self) -> i128 {
        let folded = self.unsigned();
        (folded >> 1) as i128 ^ -((folded & 1) as i128)
    }

    /// In UTF-8, whose bytes sort as the characters' codes do.
    pub fn text(&mut self) -> &'t [u8] {
        let length = self.count();
        self.at += length;
        &self.bytes[self.at - length..self.at]
    }

    pub fn word(&mut self, pieces: usize) -> Vec<String> {
        let (mut rest, mut texts) = (self.text(), vec![String::new(); pieces]);
        while !rest.is_empty() {
            let (position, length) =
                if pieces > 1 { (self.count(), self.count()) } else { (0, rest.len()) };
            texts[position] = String::from_utf8_lossy(&rest[..length]).into_owned();
            rest = &rest[length..];
        }
        texts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_come_back_as_they_went_in() {
        let numbers = [0, -1, 63, -64, 64, i128::MIN, i128::MAX];
        let words = [&["", "윷", "", "ab"][..], &["", ""], &["one"], &[""]]
            .map(|pieces| pieces.iter().map(|piece| piece.to_string()).collect::<Vec<_>>());
        let mut tape = Tape::default();
        numbers.iter().for_each(|number| tape.push_number(*number));
        words.iter().for_each(|word| tape.push_word(word));
        let mut cursor = tape.cursor(0);
        assert_eq!(numbers.map(|_| cursor.number()), numbers);
        assert_eq!(words.each_ref().map(|word| cursor.word(word.len())), words);
        assert_eq!(cursor.at, tape.len());
    }
}
