//! Of one word or choice, and of many.

use std::collections::BTreeSet;

use banrye_base::text::{Message, message};

use super::{Field, List, MOST_NAMED, ODD, PLAIN, Quantity, Source, USUAL, code, some_of};
use crate::syntax::SiteKind;

/// As the language writes a word, and as a sentence does.
fn quoted(text: &str) -> (String, String) {
    (format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")), format!("\"{text}\""))
}

impl List<'_> {
    pub(super) fn of_a_word(&mut self, field: &Field) {
        let (name, a) = (field.name, code(field));
        let noun = Message::verbatim(&a);
        if !matches!(field.site.kind, SiteKind::Word { .. }) {
            for word in self.pieces(field) {
                let (literal, word) = quoted(&word);
                self.is(
                    PLAIN,
                    Source::Expression(format!("{name} == {literal}")),
                    &noun,
                    &Message::verbatim(word),
                );
            }
            return;
        }
        let length = format!("len({name})");
        self.size(length.clone(), message!("the length of {a}", "{a}의 길이"), Vec::new());
        self.of_a_sequence(field, &length, &message!("letter", "글자"));
        self.of_letters(field);
        for letter in self.pieces(field) {
            let (literal, letter) = quoted(&letter);
            for (position, end) in
                [("1", message!("first", "첫")), (&length, message!("last", "마지막"))]
            {
                let noun = message!("the {end} letter of {a}", "{a}의 {end} 글자", end);
                let source = Source::Expression(format!("{name}[{position}] == {literal}"));
                self.is(USUAL, source, &noun, &Message::verbatim(&letter));
            }
        }
        let (holds, fails) = (
            message!(
                "{a} starts and ends with the same letter",
                "{a}의 첫 글자와 마지막 글자가 같"
            ),
            message!(
                "{a} starts and ends with different letters",
                "{a}의 첫 글자와 마지막 글자가 다르"
            ),
        );
        self.fact(ODD, format!("{name}[1] == {name}[{length}]"), holds, fails);
        let kinds = [
            ('A'..='Z', message!("a capital letter", "대문자")),
            ('a'..='z', message!("a small letter", "소문자")),
            ('0'..='9', message!("a digit", "숫자")),
        ];
        for (letters, thing) in kinds {
            self.has(
                USUAL,
                format!("common({name}, \"{}\") > 0", String::from_iter(letters)),
                field,
                thing,
            );
        }
    }

    pub(super) fn of_words(&mut self, field: &Field) {
        let (name, a, length) = (field.name, code(field), self.length(field));
        self.of_a_sequence(field, &length, &message!("word", "단어"));
        self.of_letters(field);
        self.fact(
            USUAL,
            format!("different(len({name})) < {length}"),
            message!("two words of {a} have the same length", "{a}에 길이가 같은 단어가 있"),
            message!("the words of {a} all differ in length", "{a}의 단어 길이가 모두 다르"),
        );
        self.fact(
            USUAL,
            format!("different(len({name})) <= 1"),
            message!("the words of {a} all have one length", "{a}의 단어 길이가 모두 같"),
            message!("two words of {a} differ in length", "{a}에 길이가 다른 단어가 있"),
        );
        let extremes = [("min", message!("shortest", "짧은")), ("max", message!("longest", "긴"))];
        for (fold, most) in extremes {
            let noun = message!(
                "the length of the {most} word of {a}",
                "{a}에서 가장 {most} 단어의 길이",
                most
            );
            self.quantity(
                USUAL,
                format!("{fold}(len({name}))"),
                Quantity { noun, is_a_size: true, ..Quantity::default() },
            );
        }
    }

    /// The letters of a word, or the options of a choice: all if they are few, and else those of the
    /// failing input.
    fn pieces(&self, field: &Field) -> Vec<String> {
        let all: Vec<String> = match &field.site.kind {
            SiteKind::Choice(options) => options.clone(),
            SiteKind::Word { pieces, .. } => {
                let classes = pieces.iter().filter_map(|it| self.fields.syntax[*it].class());
                let letters = classes
                    .flat_map(|it| (0..it.size()).take(MOST_NAMED + 1).map(|at| it.letter(at)));
                let own = field.values.iter().flat_map(|it| it.chars());
                let all = BTreeSet::from_iter(letters);
                let all = if all.len() <= MOST_NAMED { all } else { own.collect() };
                return some_of(all).map(String::from).collect();
            }
            _ => Vec::new(),
        };
        some_of(if all.len() <= MOST_NAMED { all } else { field.values.clone() }).collect()
    }

    /// Of one word or many, and of many choices.
    fn of_letters(&mut self, field: &Field) {
        let (name, a) = (field.name, code(field));
        for piece in self.pieces(field) {
            let ((literal, shown), (twice, _)) = (quoted(&piece), quoted(&piece.repeat(2)));
            let (one, two) = match piece == " " {
                true => {
                    (message!("a space", "공백"), message!("two spaces in a row", "연속된 공백"))
                }
                false => (Message::verbatim(&shown), Message::verbatim(&twice)),
            };
            let count = format!("count({name}, {literal})");
            self.has(PLAIN, format!("{count} > 0"), field, one);
            if matches!(field.site.kind, SiteKind::Word { .. }) {
                self.has(USUAL, format!("count({name}, {twice}) > 0"), field, two);
            }
            let noun = message!("the number of {shown} in {a}", "{a}에 있는 {shown}의 개수");
            self.quantity(USUAL, count, Quantity { noun, ..Quantity::default() });
        }
    }
}
