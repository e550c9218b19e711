//! A statement that can be joined to others, and put after "when".

use super::particle::{as_subject, ends_in_a_consonant};
use super::{Message, message};

/// Its Korean ends in the bare stem of a verb, such as 있 or 크, which takes the ending that is needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause(pub Message);

impl Clause {
    pub fn is(subject: &Message, what: &Message) -> Self {
        let (en, ko) = (&subject.en, as_subject(&subject.ko));
        Self(message!("{en} is {what}", "{ko} {what}이", what))
    }

    pub fn is_not(subject: &Message, what: &Message) -> Self {
        let ([en, en_what], [ko, ko_what]) =
            ([&subject.en, &what.en], [&subject.ko, &what.ko].map(|it| as_subject(it)));
        Self(message!("{en} is not {en_what}", "{ko} {ko_what} 아니"))
    }

    pub fn all(clauses: &[Self]) -> Self {
        Self::joined(clauses, message!("and", "고"))
    }

    pub fn any(clauses: &[Self]) -> Self {
        Self::joined(clauses, message!("or", "거나"))
    }

    fn joined(clauses: &[Self], word: Message) -> Self {
        let comma = if clauses.len() > 2 { "," } else { "" };
        let en = Vec::from_iter(clauses.iter().map(|it| &*it.0.en))
            .join(&format!("{comma} {} ", word.en));
        let ko = Vec::from_iter(clauses.iter().map(|it| &*it.0.ko)).join(&format!("{}, ", word.ko));
        Self(Message { en, ko })
    }

    /// On its own, with no full stop.
    pub fn stated(&self) -> Message {
        let ko = match self.0.ko.strip_suffix('오') {
            Some(start) => format!("{start}온다"),
            None => format!("{}다", self.0.ko),
        };
        Message { en: self.0.en.clone(), ko }
    }

    /// "when it is so", and "그럴 때".
    pub fn when(&self) -> Message {
        /// From an open syllable to the same one with ㄹ under it.
        const RIEUL: u32 = 8;
        let mut ko = self.0.ko.clone();
        if ends_in_a_consonant(&ko) {
            ko.push('을');
        } else {
            let closed = ko.pop().and_then(|it| char::from_u32(it as u32 + RIEUL));
            ko.extend(closed);
        }
        let en = &self.0.en;
        message!("when {en}", "{ko} 때")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stem_takes_each_ending() {
        let (n, zero) = (Message::verbatim("n"), Message::verbatim("0"));
        let has = Clause(message!("a has a 1", "a에 1이 있"));
        let both = Clause::all(&[has.clone(), Clause::is(&n, &zero)]);
        assert_eq!(both.when(), message!("when a has a 1 and n is 0", "a에 1이 있고, n이 0일 때"));
        let either = Clause::any(&[Clause::is_not(&n, &zero), has]);
        assert_eq!(either.when().ko, "n이 0이 아니거나, a에 1이 있을 때");
        assert_eq!(either.stated().ko, "n이 0이 아니거나, a에 1이 있다");
        assert_eq!(Clause(message!("", "두 번 나오")).stated().ko, "두 번 나온다");
    }
}
