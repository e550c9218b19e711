//! Guesses the letters and the length of a word.

use std::collections::BTreeSet;

use banrye_base::text::{Message, message};

use crate::learn::draft::near;
use crate::learn::shape::Column;
use crate::learn::sketch::{Piece, Term, Values, alphabet};

/// Fewer letters of an alphabet are symbols, such as directions.
const MIN_OF_AN_ALPHABET: usize = 5;
/// Letters or words that come so often on average are taken for all that there are.
const MIN_USES: usize = 4;
/// A board has no more kinds of cell than this.
const MAX_SYMBOLS: usize = 6;
/// So many words of one length are taken to have no other.
const MIN_ALIKE: usize = 5;

pub fn guess(seen: &Values, column: &Column) -> (Values, Message) {
    match seen {
        Values::Choice(words) if !are_all(words, column) => guess(&column.words(), column),
        Values::Word { pieces, whole_line } => {
            let pieces = match &pieces[..] {
                [only] => vec![wider(only, column)],
                [first, rest] => vec![leading_digit(first), wider(rest, column)],
                _ => pieces.iter().map(part_of_a_date).collect(),
            };
            let remark =
                message!("a guess at its letters and its length", "추측: 글자의 종류와 길이");
            (Values::Word { pieces, whole_line: *whole_line }, remark)
        }
        _ => {
            let remark = message!(
                "a guess: just the words that the samples have",
                "추측: 예제에 나온 단어만 적었습니다"
            );
            (seen.clone(), remark)
        }
    }
}

/// A word of any length, or a number of any length, with the alphabets of the column.
pub fn any_like(column: &Column) -> Values {
    let piece = |letters| Piece { letters, shortest: 1.into(), longest: Some(1.into()) };
    let letters = alphabet(&column.tokens.iter().flat_map(|token| token.chars()).collect());
    let is_plain = |token: &&str| token.starts_with(|first| matches!(first, '1'..='9'));
    let is_number = letters.iter().all(char::is_ascii_digit) && column.tokens.iter().all(is_plain);
    let first = is_number.then(|| piece(('1'..='9').collect()));
    Values::Word { pieces: first.into_iter().chain([piece(letters)]).collect(), whole_line: false }
}

/// Whether they look like commands or symbols, and not like names or rows.
fn are_all(words: &[String], column: &Column) -> bool {
    let are_letters = words.iter().all(|word| word.chars().count() == 1);
    let are_words = words.iter().all(|word| word.chars().all(char::is_alphabetic));
    let uses = column.tokens.len() / words.len();
    words.len() > 1 && (are_letters || are_words && uses >= MIN_USES)
}

fn wider(piece: &Piece, column: &Column) -> Piece {
    let total: usize = column.tokens.iter().map(|token| token.chars().count()).sum();
    let has = |letters: &str| letters.chars().all(|letter| piece.letters.contains(&letter));
    let are_symbols = (2..=MAX_SYMBOLS).contains(&piece.letters.len())
        && total >= MIN_USES * piece.letters.len()
        && !["ab", "ABC", "23"].into_iter().any(has)
        && (piece.letters.len() == 2 || !piece.letters.iter().all(char::is_ascii_lowercase));
    let letters = if are_symbols { piece.letters.clone() } else { letters_near(&piece.letters) };
    let Some(longest) = piece.longest.as_ref().and_then(Term::constant) else {
        return Piece { letters, ..piece.clone() };
    };
    if piece.shortest == longest.into() && BTreeSet::from_iter(&column.tokens).len() >= MIN_ALIKE {
        return Piece { letters, ..piece.clone() };
    }
    let shortest = piece.shortest.constant().map_or(1, |it| it.min(1)).into();
    Piece { letters, shortest, longest: Some(near(longest).into()) }
}

fn leading_digit(piece: &Piece) -> Piece {
    Piece { letters: ('1'..='9').collect(), ..piece.clone() }
}

fn part_of_a_date(piece: &Piece) -> Piece {
    let is_padded = piece.longest.as_ref() == Some(&piece.shortest) && piece.shortest != 1.into();
    let is_number = piece.letters.iter().all(char::is_ascii_digit);
    let mut wider = Piece { letters: alphabet(&piece.letters), ..piece.clone() };
    if is_number && !is_padded {
        let longest = piece.longest.as_ref().and_then(Term::constant);
        (wider.shortest, wider.longest) = (1.into(), longest.map(|it| (it + 1).into()));
    }
    wider
}

/// With the rest of each alphabet that they look like a part of. A 0 is too often special to add.
pub fn letters_near(letters: &BTreeSet<char>) -> BTreeSet<char> {
    let ranges = ['a'..='z', 'A'..='Z', '1'..='9'].into_iter();
    let used = ranges.filter(|range| letters.range(range.clone()).count() >= MIN_OF_AN_ALPHABET);
    used.flatten().chain(letters.iter().copied()).collect()
}
