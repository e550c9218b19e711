//! Text for people. A message holds both languages, so one that lacks either does not compile.

use std::fmt::Display;

/// A language that banrye speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    Korean,
}

/// One thing to say, in English and in Korean. Build it with [`message!`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub en: String,
    pub ko: String,
}

impl Message {
    /// Text that needs no translation: a number, a path, a command.
    pub fn verbatim(text: impl ToString) -> Self {
        let en = text.to_string();
        Self { ko: en.clone(), en }
    }

    pub fn get(&self, locale: Locale) -> &str {
        match locale {
            Locale::English => &self.en,
            Locale::Korean => &self.ko,
        }
    }

    pub fn join(parts: &[Message], separator: &str) -> Self {
        let joined = |locale| {
            let texts: Vec<&str> = parts.iter().map(|part| part.get(locale)).collect();
            texts.join(separator)
        };
        Self { en: joined(Locale::English), ko: joined(Locale::Korean) }
    }
}

/// Formats a [`Message`] from an English and a Korean template, which capture variables as
/// `format!` does. Names listed after the templates are messages themselves, and each template
/// gets their text in its own language.
#[macro_export]
macro_rules! message {
    ($en:literal, $ko:literal $(, $inner:ident)* $(,)?) => {
        $crate::text::Message {
            en: format!($en $(, $inner = $inner.en)*),
            ko: format!($ko $(, $inner = $inner.ko)*),
        }
    };
}

impl Message {
    /// The message after the file and line that it is about.
    pub fn located(self, file: Option<impl Display>, line: Option<u64>) -> Self {
        let cause = self;
        match (file, line) {
            (Some(file), Some(line)) => {
                message!("{file}, line {line}: {cause}", "{file} {line}번째 줄: {cause}", cause)
            }
            (None, Some(line)) => message!("line {line}: {cause}", "{line}번째 줄: {cause}", cause),
            (Some(file), None) => message!("{file}: {cause}", "{file}: {cause}", cause),
            (None, None) => cause,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inner_message_keeps_to_the_language_around_it() {
        let (line, what) = (3, message!("a number", "수"));
        let whole = message!("line {line}: {what}", "{line}번째 줄: {what}", what);
        assert_eq!(whole.get(Locale::English), "line 3: a number");
        assert_eq!(whole.get(Locale::Korean), "3번째 줄: 수");
    }
}
