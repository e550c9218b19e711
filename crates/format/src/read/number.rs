//! One value's text to a number.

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
