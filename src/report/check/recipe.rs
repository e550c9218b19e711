//! A large input in a few lines: its short lines as they are, and the rest in words.

use banrye_base::text::{Locale, Message, grouped, message};

use super::preview::{clipped, left_out};
use crate::report::layout::{FAINT, paint};

/// So many lines of a kind are shown before they are only counted.
const SHOWN_LINES: usize = 3;
const MOST_PARAGRAPHS: usize = 5;

pub fn lines(input: &str, columns: usize, locale: Locale) -> Vec<String> {
    let faint = |words: Message| paint(FAINT, clipped(words.get(locale), columns));
    let (mut recipe, mut rest) = (Vec::new(), input.lines().peekable());
    for paragraph in 1..=MOST_PARAGRAPHS {
        let Some(first) = rest.next() else { break };
        // The first line states the sizes, however like the others it looks.
        let is_alike = |line: &&str| {
            paragraph == MOST_PARAGRAPHS || paragraph > 1 && kind(line) == kind(first)
        };

        let (mut shown, mut count, mut last) = (vec![first], 1, first);
        while let Some(line) = rest.next_if(is_alike) {
            (count, last) = (count + 1, line);
            shown.extend((count <= SHOWN_LINES).then_some(line));
        }
        recipe.extend(shown.iter().map(|line| both_ends(line, columns)));
        if count > SHOWN_LINES + 1 {
            recipe.push(faint(left_out((count - SHOWN_LINES - 1) as u64)));
        }
        recipe.extend((count > SHOWN_LINES).then(|| both_ends(last, columns)));
        if count <= SHOWN_LINES {
            let at = recipe.len() - count;
            for (offset, line) in
                shown.iter().enumerate().rev().filter(|(_, it)| it.len() > columns)
            {
                recipe.insert(at + offset + 1, faint(summary(line)));
            }
        }
    }
    recipe
}

/// Lines of one kind hold about as many words: queries of two and three are one list.
fn kind(line: &str) -> u32 {
    match line.split_ascii_whitespace().count() {
        0 | 1 => 0,
        words => 1 + words.ilog(8),
    }
}

pub fn both_ends(line: &str, columns: usize) -> String {
    if line.len() <= columns {
        return clipped(line, columns);
    }
    let (start, end) =
        (line.floor_char_boundary(columns / 2), line.ceil_char_boundary(line.len() - columns / 4));
    let start = line[..start].rsplit_once(' ').map_or(&line[..start], |(words, _)| words);
    let end = line[end..].split_once(' ').map_or(&line[end..], |(_, words)| words);
    clipped(&format!("{start} … {end}"), columns)
}

fn summary(line: &str) -> Message {
    let words = line.split_ascii_whitespace();
    match words.clone().count() {
        1 => letters(line),
        count => numbers(words).unwrap_or_else(|| {
            let count = grouped(count);
            message!("{count} words", "단어 {count}개")
        }),
    }
}

pub fn letters(word: &str) -> Message {
    let letters = grouped(word.chars().count());
    message!("{letters} letters", "{letters}글자")
}

/// None unless all are integers.
pub fn numbers<'w>(words: impl DoubleEndedIterator<Item = &'w str> + Clone) -> Option<Message> {
    let (count, numbers) =
        (grouped(words.clone().count()), words.map(|it| it.parse::<i128>().ok()));
    let (low, high) = (numbers.clone().min()??, numbers.clone().max()??);
    Some(if low == high {
        message!("{count} numbers, all {low}", "수 {count}개, 모두 {low}")
    } else if numbers.clone().is_sorted() {
        message!("{count} numbers, rising", "수 {count}개, 오름차순")
    } else if numbers.rev().is_sorted() {
        message!("{count} numbers, falling", "수 {count}개, 내림차순")
    } else {
        message!("{count} numbers from {low} to {high}", "{low} 이상 {high} 이하의 수 {count}개")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recipe(input: &str) -> String {
        anstream::adapter::strip_str(&lines(input, 40, Locale::English).join("\n")).to_string()
    }

    #[test]
    fn a_long_list_is_put_in_words() {
        let list = Vec::from_iter((1..=5000).map(|it| it.to_string())).join(" ");
        let expected = "5000 7\n1 2 3 4 5 6 7 8 9 … 4999 5000\n5,000 numbers, rising";
        assert_eq!(recipe(&format!("5000 7\n{list}\n")), expected);
    }

    #[test]
    fn many_lines_of_a_kind_are_counted() {
        let edges: String = (1..900).map(|it| format!("{it} {}\n", it + 1)).collect();
        let expected = "900 899\n1 2\n2 3\n3 4\n… lines left out: 895\n899 900\n1";
        assert_eq!(recipe(&format!("900 899\n{edges}1\n")), expected);
    }
}
