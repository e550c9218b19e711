//! What a validator's code hints at. A hint decides what is asked, and never makes an input legal.

use std::collections::BTreeSet;

use crate::learn::pattern;

pub struct Hints {
    /// Those from 10 on, in rising order.
    pub literals: Vec<i128>,
    all_literals: Vec<i128>,
    /// It may check a sum.
    pub adds_up: bool,
    /// It may compare the product of two values with something, or their sum.
    pub compares_a_pair: bool,
}

impl Hints {
    pub fn of(code: &str) -> Self {
        let code = code.to_lowercase();
        let adds_up =
            ["+=", "sum", "total", "accumulate", "reduce"].iter().any(|it| code.contains(it));
        let pair = pattern!(r"[\w)]\s*[*+]\s*[(a-z_][\w() .]*[<>]");
        let all_literals = literals(&code);
        let literals = all_literals.iter().copied().filter(|it| *it >= 10).collect();
        Self { literals, all_literals, adds_up, compares_a_pair: pair.is_match(&code) }
    }

    /// Whether the code has this upper bound, for `<=` or for `<`.
    pub fn states(&self, most: i128) -> bool {
        [most, most + 1].iter().any(|it| self.all_literals.contains(it))
    }
}

/// In rising order. Those that are written as `200000`, `2e5`, `200'000`, `2 * 10**5`
/// or `1 << 20`.
fn literals(code: &str) -> Vec<i128> {
    let number = pattern!(r"\b(\d[\d_']*)(?:[uUlL]*\s*(e|<<|\*\*|\*\s*10\s*\*\*)\s*(\d+))?");
    let value = |parts: regex_lite::Captures| {
        let first: i128 = parts[1].replace(['_', '\''], "").parse().ok()?;
        let Some(power) = parts.get(3) else { return Some(first) };
        let power = power.as_str().parse().ok()?;
        match &parts[2] {
            "**" => first.checked_pow(power),
            "<<" => first.checked_mul(2_i128.checked_pow(power)?),
            _ => first.checked_mul(10_i128.checked_pow(power)?),
        }
    };
    let numbers = number.captures_iter(code).filter_map(value);
    Vec::from_iter(numbers.filter(|it| *it < 1 << 64).collect::<BTreeSet<_>>())
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_spelling_of_a_limit_is_read() {
        let code = "x1000 < 3, n <= 200'000, m <= 3e5, k <= 4 * 10**5, 10**9, 1LL << 40, 1e99";
        assert_eq!(super::literals(code), [3, 200_000, 300_000, 400_000, 1_000_000_000, 1 << 40]);
    }
}
