//! The text of a page, as a browser would copy it, but for what copying loses: a power keeps its
//! `^`, a formula is its TeX, and a preformatted block stands between fences.

use std::borrow::Cow;

use banrye_base::text::without_page_spaces;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use unicode_normalization::UnicodeNormalization;

use crate::learn::pattern;

pub const FENCE: &str = "```";
/// Solutions follow it in doocs/leetcode.
const END_OF_STATEMENT: &str = "<!-- description:end -->";
const BLOCKS: [&str; 18] = [
    "p",
    "div",
    "li",
    "ul",
    "ol",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "tr",
    "table",
    "section",
    "blockquote",
    "title",
    "dt",
    "dd",
];
const VOID: [&str; 10] =
    ["br", "hr", "img", "input", "link", "meta", "col", "source", "wbr", "area"];
const UNSHOWN: [&str; 8] =
    ["script", "style", "noscript", "svg", "nav", "footer", "textarea", "select"];
/// Bounds the search for the element that an end tag closes.
const MAX_DEPTH: usize = 256;

pub fn text_of(source: &str) -> String {
    let source = source.split(END_OF_STATEMENT).next().unwrap_or_default();
    let has_tags = pattern!(r"(?i)</(p|li|pre|div|td|h\d|code|body)>").is_match(source);
    let text = if has_tags { Cow::from(render(source)) } else { source.into() };
    without_page_spaces(&text.replace('\u{200b}', "").nfc().collect::<String>())
}

fn render(html: &str) -> String {
    // The Markdown around the tags writes `1<N≤9` as it is.
    let html = pattern!(r"<([A-Za-z][^A-Za-z0-9>/\s]|[A-Z] [^a-z])").replace_all(html, "&lt;$1");
    let (mut emitter, mut renderer) = (DefaultEmitter::default(), Renderer::default());
    emitter.naively_switch_states(true);
    for Ok(token) in Tokenizer::new_with_emitter(&*html, emitter) {
        match token {
            Token::StartTag(tag) => renderer.open(&tag),
            Token::EndTag(tag) => renderer.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => renderer.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    renderer.text
}

#[derive(Default)]
struct Renderer {
    text: String,
    open: Vec<Element>,
    /// Where the last MathML formula is in the text. Its TeX takes its place.
    formula: std::ops::Range<usize>,
}

#[derive(Clone, Default)]
struct Element {
    name: String,
    is_hidden: bool,
    is_preformatted: bool,
    is_in_a_row: bool,
}

impl Renderer {
    fn around(&self) -> Element {
        self.open.last().cloned().unwrap_or_default()
    }

    fn open(&mut self, tag: &StartTag<()>) {
        let (name, around) = (String::from_utf8_lossy(&tag.name).into_owned(), self.around());
        let has = |attribute: &str, part: &str| {
            let value = tag.attributes.get(attribute.as_bytes());
            value.is_some_and(|it| String::from_utf8_lossy(it).contains(part))
        };
        let is_tex =
            name == "annotation" || has("class", "mjx-copytext") || has("type", "math/tex");
        let is_hidden = around.is_hidden
            || !is_tex && (UNSHOWN.contains(&&*name) || has("aria-hidden", "true"));
        let is_after_a_formula =
            || self.text.get(self.formula.end..).is_some_and(|it| it.trim().is_empty());
        match &*name {
            _ if is_hidden => {}
            _ if is_tex && (name == "annotation" || is_after_a_formula()) => {
                self.text.truncate(self.text.floor_char_boundary(self.formula.start));
            }
            "math" => self.formula = self.text.len()..usize::MAX,
            "sup" => self.text.push('^'),
            "sub" => self.text.push('_'),
            "br" => self.text.push(if around.is_in_a_row { ' ' } else { '\n' }),
            "pre" => self.fence(),
            name if BLOCKS.contains(&name) && (name == "tr" || !around.is_in_a_row) => {
                self.end_the_line();
            }
            _ => {}
        }
        if !VOID.contains(&&*name) && !tag.self_closing && self.open.len() < MAX_DEPTH {
            let is_preformatted = around.is_preformatted || name == "pre";
            let is_in_a_row = (around.is_in_a_row || name == "tr") && !is_preformatted;
            self.open.push(Element { name, is_hidden, is_preformatted, is_in_a_row });
        }
    }

    fn close(&mut self, name: &str) {
        let Some(at) = self.open.iter().rposition(|it| it.name == name) else { return };
        let is_hidden = self.open[at].is_hidden;
        self.open.truncate(at);
        match name {
            _ if is_hidden => {}
            "math" => self.formula.end = self.text.len(),
            "td" | "th" => self.text.push('\t'),
            "pre" => self.fence(),
            name if BLOCKS.contains(&name) && !self.around().is_in_a_row => self.end_the_line(),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        match self.open.last() {
            Some(Element { is_hidden: true, .. }) => {}
            // Outside all elements is Markdown, whose lines count.
            None | Some(Element { is_preformatted: true, .. }) => self.text += text,
            Some(_) => {
                let text = pattern!(r"\s*\n\s*|\t").replace_all(text, " ");
                let starts = self.text.is_empty() || self.text.ends_with(['\n', '\t']);
                self.text += if starts { text.trim_start() } else { &text };
            }
        }
    }

    fn end_the_line(&mut self) {
        self.text.extend((!self.text.ends_with('\n')).then_some('\n'));
    }

    fn fence(&mut self) {
        self.end_the_line();
        self.text.extend([FENCE, "\n"]);
    }
}
