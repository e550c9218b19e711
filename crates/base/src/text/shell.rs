//! Words as this system's shells have them. No line is ever given to one.

/// None if a quote is not closed.
pub fn split_words(line: &str) -> Option<Vec<String>> {
    // On Windows a backslash parts a path, and escapes nothing.
    shlex::split(&if cfg!(windows) { line.replace('\\', "/") } else { line.into() })
}

/// The words as they would be typed.
pub fn command_line(words: &[String]) -> String {
    let quote = if cfg!(windows) { for_windows } else { for_unix };
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ").replace('\n', " ")
}

fn is_plain(word: &str, signs: &str) -> bool {
    !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || signs.contains(it))
}

fn for_unix(word: &str) -> String {
    if is_plain(word, "-_./=:,+") {
        word.into()
    } else {
        shlex::try_quote(word).unwrap_or_default().into()
    }
}

/// `cmd` and PowerShell both take double quotes. Only PowerShell can be kept from expanding a word.
fn for_windows(word: &str) -> String {
    match word {
        _ if is_plain(word, r"-_./\=:+") => word.into(),
        _ if word.contains(['$', '`', '"', '%']) => format!("'{}'", word.replace('\'', "''")),
        _ => format!("\"{}\"", word.trim_end_matches('\\')),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_is_quoted_only_where_it_must_be() {
        let words = [r"C:\백준\a.py", r"내 코드\", "it's $5"].map(for_windows);
        assert_eq!(words, [r"C:\백준\a.py", "\"내 코드\"", "'it''s $5'"]);
    }
}
