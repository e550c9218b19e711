//! Whole files to text: UTF-8, UTF-16 and CP949, with or without a byte order mark.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The text of a file. Bytes that fit no encoding become U+FFFD; line ends stay as they are.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, mark_length)) = wide_or_marked(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark_length..]).0;
    }
    // The WHATWG's EUC-KR is Windows code page 949.
    [UTF_8, EUC_KR]
        .into_iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| String::from_utf8_lossy(bytes))
}

/// As [`decode`], with CRLF and CR turned into LF.
pub fn decode_lines(bytes: &[u8]) -> String {
    with_lf_line_ends(decode(bytes).into_owned())
}

/// As [`decode_lines`], without a copy if the bytes are UTF-8.
pub fn into_lines(mut bytes: Vec<u8>) -> String {
    let mark_length = match decode(&bytes) {
        Cow::Borrowed(text) => bytes.len() - text.len(),
        Cow::Owned(text) => return with_lf_line_ends(text),
    };
    bytes.drain(..mark_length);
    with_lf_line_ends(String::from_utf8(bytes).unwrap_or_default())
}

fn with_lf_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let (mut bytes, mut after_cr) = (text.into_bytes(), false);
    bytes.retain_mut(|byte| {
        let ends_crlf = std::mem::replace(&mut after_cr, *byte == b'\r') && *byte == b'\n';
        *byte = if after_cr { b'\n' } else { *byte };
        !ends_crlf
    });
    // Only ASCII has changed, so this cannot fail.
    String::from_utf8(bytes).unwrap_or_default()
}

/// The encoding that a file's first bytes give away, and the length of its byte order mark.
/// Text holds no NUL, so one in the first character means UTF-16 without a mark.
pub(super) fn wide_or_marked(start: &[u8]) -> Option<(&'static Encoding, usize)> {
    Encoding::for_bom(start).or(match start {
        [1..=0x7f, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=0x7f, ..] => Some((UTF_16BE, 0)),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_save_a_file_reads_the_same() {
        let text = "1 윷\r\n2\r";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", little.as_slice()].concat(),
            [b"\xfe\xff", big.as_slice()].concat(),
            little,
            big,
            EUC_KR.encode(text).0.into_owned(),
        ] {
            assert_eq!(decode_lines(&bytes), "1 윷\n2\n", "{bytes:?}");
            assert_eq!(into_lines(bytes), "1 윷\n2\n");
        }
    }
}
