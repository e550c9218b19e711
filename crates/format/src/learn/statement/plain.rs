//! One spelling for what LaTeX, Unicode and plain text each write in their own way.

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

/// Between thousands.
const THIN_SPACE: &str = r"(\d)(?:\\[,;: ]\s*|\{,\}|[\x{2009}\x{202f}])(\d\d\d)";
const SPACE: &str = r"(\d),? (000)";
/// Patterns and what replaces them, in order.
const SPELLINGS: [(&str, &str); 23] = [
    (r"\\(?:left|right|big|displaystyle|limits)\b|\\[()\[\]!]|\$", ""),
    (r"\\(?:text|mathrm|mathit|texttt|textit|textrm|mathtt|operatorname)\b", ""),
    // Matches do not overlap, so one pass mends every other gap.
    (THIN_SPACE, "$1,$2"),
    (THIN_SPACE, "$1,$2"),
    (SPACE, "$1,$2"),
    (SPACE, "$1,$2"),
    (r"\\(?:leqslant|leqq|leq|le)|<=|=<|&le;|[≦⩽]", "≤"),
    (r"\\(?:geqslant|geqq|geq|ge)|>=|&ge;|[≧⩾]", "≥"),
    (r"\\lt|&lt;|[＜〈]", "<"),
    (r"\\gt|&gt;|[＞〉]", ">"),
    (r"\\neq?|!=", "≠"),
    (r"\\[cl]?dots|\.{2,}|[⋯…]+|·{3}", "…"),
    (r"\\times|\\cdot|[*·⋅∙✕]", "×"),
    (r"(\d) ?[xX] ?(10)", "$1×$2"),
    (r"\\[lr]?vert|\\mid|[∣｜]", "|"),
    (r"\\sim|[∼～]", "~"),
    (r"\\sum|[Σ∑]", "∑"),
    (r"\\[dt]?frac\{([^{}]{1,30})\}\{([^{}]{1,30})\}", "($1)/($2)"),
    (r"\^\{(\w{1,30})\}", "^$1"),
    (r"\^\{([^{}]{1,30})\}", "^($1)"),
    (r"_\{([^{}]{0,30})\}", "[$1]"),
    (r"\\(min|max)", "$1"),
    (r"\\[A-Za-z]+|\\.?", " "),
];

pub fn plain(text: &str) -> String {
    static PATTERNS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
        let compiled = |(pattern, by)| (Regex::new(pattern).expect("the pattern is valid"), by);
        SPELLINGS.into_iter().map(compiled).collect()
    });
    let respelled =
        |text: String, (pattern, by): &(Regex, &str)| pattern.replace_all(&text, *by).into();
    let (mut plain, mut is_raised) = (String::new(), false);
    for letter in PATTERNS.iter().fold(text.nfc().collect(), respelled).chars() {
        let among = |letters: &str| letters.chars().position(|it| it == letter);
        let raised = among("⁰¹²³⁴⁵⁶⁷⁸⁹");
        if raised.is_some() && !is_raised {
            plain.push('^');
        }
        is_raised = raised.is_some();
        match (raised.or_else(|| among("₀₁₂₃₄₅₆₇₈₉")), letter) {
            (Some(digit), _) => plain.push_str(&digit.to_string()),
            (_, 'ᵢ' | 'ⱼ' | 'ₙ') => plain.push_str("_i"),
            (_, '−' | '–') => plain.push('-'),
            (_, '（') => plain.push('('),
            (_, '）') => plain.push(')'),
            (_, '，') => plain.push(','),
            (_, '{' | '}' | '\u{200b}' | '\u{feff}') => {}
            _ => plain.push(letter),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_that_is_saved_letter_by_letter_is_put_together() {
        assert_eq!(plain(&"100보다 작은 자연수".nfd().collect::<String>()), "100보다 작은 자연수");
    }
}
