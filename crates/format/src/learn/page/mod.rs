//! Reads a problem's page: as it is copied from a browser, saved as HTML, or exported as a README.
//!
//! [`markup`] makes text of it, and [`sections`] splits that at its headings. From those come the
//! [`examples`], and what [`facts`] it gives of the problem and of how it is judged.

mod examples;
mod facts;
mod markup;
mod sections;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use regex_lite::Captures;
use sections::{Heading, Sections};

use crate::learn::pattern;

/// Of a page's text. A statement is rarely a tenth of this.
const MAX_STATEMENT_BYTES: usize = 64 << 10;
/// A saved page is mostly scripts and styles.
const MAX_MARKUP_BYTES: usize = 8 << 20;

#[derive(Clone, Default)]
pub struct Page {
    pub identity: Identity,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    pub tolerance: Option<f64>,
    pub answers: Answers,
    pub examples: Vec<Example>,
    /// None unless the examples are a function's.
    pub calling: Option<Calling>,
    pub(super) story: String,
    /// The section on the input, and that on its limits.
    pub(super) input: String,
    pub(super) limits: String,
}

/// Which problem a page is of, as far as it says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// As `--judge` names it.
    pub judge: Option<&'static str>,
    pub number: Option<String>,
    pub title: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Answers {
    #[default]
    One,
    InAnyOrder,
    /// So are the lists within it.
    InAnyOrderAtAnyDepth,
    /// Only a checker could tell them.
    Many,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub input: String,
    pub answer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Calling {
    /// By their names.
    Arguments(Vec<String>),
    Methods,
}

impl Page {
    pub fn read(source: &str) -> Result<Self> {
        if source.contains('\0') {
            return Err(unread(message!("it is not a text file", "텍스트 파일이 아닙니다")));
        }
        let text = (source.len() <= MAX_MARKUP_BYTES).then(|| markup::text_of(source));
        let Some(text) = text.filter(|it| it.len() <= MAX_STATEMENT_BYTES) else {
            let (text, markup) = (MAX_STATEMENT_BYTES >> 10, MAX_MARKUP_BYTES >> 20);
            return Err(unread(message!(
                "a statement may have {text} KiB of text at most, and {markup} MiB with its HTML",
                "문제 설명은 {text} KiB까지, HTML을 포함하면 {markup} MiB까지만 읽을 수 있습니다"
            )));
        };
        let sections = Sections::of(&text);
        let (calling, examples) = examples::of(&text, &sections);
        let [story, input, output, limits] =
            [Heading::Story, Heading::Input, Heading::Output, Heading::Limits]
                .map(|heading| with_lost_squares(&sections.prose(heading), &text));
        let task = [&*story, &output, &limits].join("\n");
        let (seconds, megabytes) = facts::limits(&text);
        let tolerance = facts::tolerance(&task);
        Ok(Self {
            identity: facts::identity(source, &text, calling.is_some()),
            seconds,
            megabytes,
            tolerance,
            answers: facts::answers(&task, &text, calling.is_some(), tolerance.is_some()),
            examples,
            calling,
            story,
            input,
            limits,
        })
    }

    /// Whether it is one problem's, as a tool exports it. A repository's own README may link to many.
    pub fn is_exported(&self) -> bool {
        self.identity.number.is_some() && self.identity.title.is_some()
            || self.identity.judge.is_some() && self.calling.is_some() && !self.limits.is_empty()
    }

    /// What speaks of the input. A text with no such heading is taken to be that section.
    pub(super) fn constraints(&self) -> String {
        let is_alone = self.input.is_empty() && (self.calling.is_none() || self.limits.is_empty());
        [if is_alone { &*self.story } else { &self.input }, &self.limits].join("\n")
    }
}

/// Copying makes `n2` of n². As an upper bound it is that, on a page that has an `n` and no `n1`.
fn with_lost_squares(prose: &str, page: &str) -> String {
    let words = HashSet::<&str>::from_iter(page.split(|it: char| !it.is_ascii_alphanumeric()));
    let restored =
        pattern!(r"((?:<|≤|<=) ?)([A-Za-z])([23])\b").replace_all(prose, |found: &Captures| {
            let (sign, name, exponent) = (&found[1], &found[2], &found[3]);
            let is_a_power = words.contains(name) && !words.contains(&*format!("{name}1"));
            format!("{sign}{name}{}{exponent}", if is_a_power { "^" } else { "" })
        });
    restored.into()
}

fn unread(why: banrye_base::text::Message) -> Fault {
    Fault::new(Kind::Input, why).with_help(message!(
        "Copy the problem's page from the browser into a text file.",
        "브라우저에서 문제 페이지를 복사해 텍스트 파일에 붙여 넣으세요."
    ))
}
