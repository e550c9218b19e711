//! Reads a number eight digits at a time. A loop would mispredict where each number ends, which is
//! most of the time that it takes to read one.

/// The value and the length of the run of ASCII digits that `window` starts with, if that run is
/// not empty and ends inside the window.
#[inline]
pub fn leading_number(window: &[u8; 16]) -> Option<(u64, usize)> {
    const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let (head, length) = leading_digits(window.first_chunk()?);
    if length < 8 {
        return (length > 0).then_some((head, length));
    }
    let (tail, length) = leading_digits(window.last_chunk()?);
    Some((head * POWERS_OF_TEN.get(length)? + tail, 8 + length))
}

#[inline]
fn leading_digits(bytes: &[u8; 8]) -> (u64, usize) {
    const EVERY_BYTE: u64 = u64::MAX / 0xff;
    // A digit's byte becomes its value, the only kind that stays below 0x80 when 0x76 is added.
    let values = u64::from_le_bytes(*bytes) ^ (EVERY_BYTE * u64::from(b'0'));
    let non_digits = (values | values.wrapping_add(EVERY_BYTE * 0x76)) & (EVERY_BYTE * 0x80);
    let length = non_digits.trailing_zeros() / 8;
    // Shifting drops what follows the digits, and gives them leading zeros.
    (eight_digits(values.unbounded_shl(8 * (8 - length))), length as usize)
}

/// Joins neighbouring digits into pairs, pairs into fours, and those into one number. The lowest
/// byte is the most significant digit.
#[inline]
fn eight_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_loop_for_every_length_and_every_byte_that_follows() {
        for digits in [*b"9999999999999999", *b"0123456789012345", *b"9081726354453627"] {
            for (at, byte) in (0..16).flat_map(|at| (0..=u8::MAX).map(move |byte| (at, byte))) {
                let mut window = digits;
                window[at] = byte;
                let run = window.iter().take_while(|byte| byte.is_ascii_digit());
                let value = run.clone().fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'));
                let expected = Some((value, run.count())).filter(|it| (1..16).contains(&it.1));
                assert_eq!(leading_number(&window), expected, "{window:?}");
            }
        }
    }
}
