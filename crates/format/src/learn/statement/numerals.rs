//! Korean numbers with units, such as `10만`, `1억 5천만` and `백만`.

use regex_lite::Captures;

use crate::learn::pattern;

const DIGITS: &str = "일이삼사오육칠팔구";

pub fn in_digits(text: &str) -> String {
    let numeral = pattern!(concat!(
        r"(^|[^가-힣\w.,^])(\d[\d,]{0,12}[십백천만억조]{1,3}(?: ?\d{1,4}[십백천만억]{1,3}){0,4}(?:\d{1,4}\b)?",
        r"|(?:[일이삼사오육칠팔구]?[십백천]){1,3}[만억]|[일이삼사오육칠팔구][만억])(큼?)"
    ));
    let spelled = |found: &Captures| match value(&found[2]).filter(|_| found[3].is_empty()) {
        Some(value) => format!("{}{}", &found[1], banrye_base::text::grouped(value)),
        None => found[0].to_owned(),
    };
    numeral.replace_all(text, spelled).into()
}

fn value(numeral: &str) -> Option<i128> {
    // What is below the last unit, below the last large one, and above that.
    let (mut digits, mut group, mut total) = (0_i128, 0_i128, 0_i128);
    for letter in numeral.chars() {
        let place = |units: &str| units.chars().position(|it| it == letter).map(|it| it as u32 + 1);
        if let Some(digit) = letter.to_digit(10).or(place(DIGITS)) {
            digits = digits.checked_mul(10)?.checked_add(digit.into())?;
        } else if let Some(power) = place("십백천") {
            group += std::mem::take(&mut digits).max(1) * 10_i128.pow(power);
        } else if let Some(power) = place("만억조") {
            total += (std::mem::take(&mut group) + std::mem::take(&mut digits)).max(1)
                * 10_000_i128.pow(power);
        }
    }
    Some(total + group + digits)
}
