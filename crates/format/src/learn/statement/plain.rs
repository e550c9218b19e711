//! One spelling for what LaTeX, Unicode and plain text each write in their own way.

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::numerals;
use crate::learn::pattern;

/// Between thousands.
const THIN_SPACE: &str = r"(\d)(?:\\[,;: ]\s*|\{,\}|[\x{2009}\x{202f}])(\d\d\d)";
const SPACE: &str = r"(\d),? (000)";
/// Patterns and what replaces them, in order.
const SPELLINGS: [(&str, &str); 25] = [
    (r"(\d) ?\*\* ?(\d)", "$1^$2"),
    (r"([_^]) (\w)", "$1$2"),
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
    let text = numerals::in_digits(&without_echoes(&with_scripts(&with_plain_letters(text))));
    for letter in PATTERNS.iter().fold(text, respelled).chars() {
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

/// MathJax is copied in italic letters of their own, as `𝑛`.
fn with_plain_letters(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{1d400}'..='\u{1d7ff}' | 'ℎ' => letter.nfkc().next().unwrap_or(letter),
        _ => letter,
    };
    text.nfc().map(plain).collect()
}

/// KaTeX is copied with each exponent and index on a line of its own.
fn with_scripts(text: &str) -> String {
    let raised = pattern!(r"(\d) \n([-−]?\w{1,3})(?:\n ?|$)").replace_all(text, "$1^$2 ");
    let lowered = pattern!(r"([A-Za-z]) \n([\w,+−-]{1,9})(?:\n(?:\x{200b}?\n)? ?|$)");
    lowered.replace_all(&raised, "${1}_{$2}").into()
}

/// A browser copies a formula twice: as it is shown, and as its MathML, a symbol to a line.
fn without_echoes(text: &str) -> String {
    const MOST_SYMBOLS: usize = 80;
    let lines = Vec::from_iter(text.split('\n'));
    let is_a_symbol = |line: &&&str| pattern!(r"^(\d+|\S)?$").is_match(line);
    let (mut kept, mut at) = (String::new(), 0);
    while at < lines.len() {
        let run = lines[at..].iter().take(MOST_SYMBOLS).take_while(is_a_symbol).count();
        let is_echoed = |count: &usize| {
            let echo = bare(&lines[at..at + count]);
            let follows = bare(&lines[at + count..lines.len().min(at + count + MOST_SYMBOLS)]);
            !echo.is_empty()
                && (follows.starts_with(&echo)
                    || bare(&lines[at.saturating_sub(1)..at]).ends_with(&echo))
        };
        match (1..=run).rev().find(is_echoed) {
            Some(count) => {
                kept.pop();
                kept.push(' ');
                at += count;
            }
            None => {
                kept.extend([lines[at], "\n"]);
                at += 1;
            }
        }
    }
    kept.pop();
    kept
}

fn bare(lines: &[&str]) -> String {
    let ends = lines
        .iter()
        .map(|line| if lines.len() > 1 { &line[..line.floor_char_boundary(240)] } else { line });
    ends.flat_map(str::chars).filter(|it| !it.is_whitespace() && *it != '\u{200b}').collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_that_is_saved_letter_by_letter_is_put_together() {
        assert_eq!(plain(&"100보다 작은 자연수".nfd().collect::<String>()), "100보다 작은 자연수");
    }
}
