//! One value's text to a number, or to the pieces of a word.

use crate::format::syntax::{Class, Description, Id};
use crate::format::walk::Interval;

/// Matching takes a step and a byte for each pair of a piece and a letter.
pub const MAX_MATCHING: usize = 1 << 29;

/// The value in units of the last decimal place. Fewer decimals are fine, and more if they are 0.
pub fn number(token: &str, decimals: u32) -> Option<i128> {
    if decimals == 0 {
        return token.parse::<i64>().map(i128::from).or_else(|_| token.parse()).ok();
    }
    let (whole, fraction) = token.split_once('.').unwrap_or((token, "0"));
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (significant, places) = (fraction.trim_end_matches('0'), decimals as usize);
    let is_plain =
        is_digits(whole.strip_prefix(['+', '-']).unwrap_or(whole)) && is_digits(fraction);
    (is_plain && significant.len() <= places)
        .then(|| format!("{whole}{significant:0<places$}").parse().ok())?
}

/// The letters of each piece, with the earlier pieces as long as they can be.
pub fn split(
    description: &Description,
    pieces: &[Id],
    lengths: &[Interval],
    word: &str,
) -> Option<Vec<String>> {
    let classes: Vec<_> = pieces.iter().filter_map(|piece| description[*piece].class()).collect();
    if let ([class], [length]) = (classes.as_slice(), lengths) {
        let fits = length.contains(word.chars().count() as i128);
        return (fits && word.chars().all(|c| class.contains(c))).then(|| vec![word.to_owned()]);
    }
    let letters: Vec<char> = word.chars().collect();
    let within = |length: i128| length.min(letters.len() as i128 + 1) as usize;

    // finishes[k][i]: the pieces from the k-th on can take exactly the letters from the i-th on.
    let mut finishes = vec![vec![false; letters.len() + 1]; pieces.len() + 1];
    finishes[pieces.len()][letters.len()] = true;
    for (piece, (class, length)) in classes.iter().zip(lengths).enumerate().rev() {
        let (shortest, longest) = (within(length.low), within(length.high));
        let (mut run, mut nearest_end) = (0, None);
        for start in (0..=letters.len()).rev() {
            run = if letters.get(start).is_some_and(|c| class.contains(*c)) { run + 1 } else { 0 };
            if finishes[piece + 1].get(start + shortest) == Some(&true) {
                nearest_end = Some(start + shortest);
            }
            finishes[piece][start] = nearest_end.is_some_and(|end| end <= start + run.min(longest));
        }
    }
    let mut start = finishes[0][0].then_some(0)?;
    let take = |(piece, class): (usize, &&Class)| {
        let allowed = letters[start..].iter().take(within(lengths[piece].high));
        let run = allowed.take_while(|c| class.contains(**c)).count();
        let end = (start..=start + run).rfind(|end| finishes[piece + 1][*end])?;
        Some(letters[std::mem::replace(&mut start, end)..end].iter().collect())
    };
    classes.iter().enumerate().map(take).collect()
}
