//! What all pages share. One that is saved is a single file, which needs no script to be read.

pub mod prose;
pub mod svg;

use banrye_base::text::{Locale, message};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

pub const STYLE: &str = include_str!("page.css");
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub fn outline(head: Markup, body: Markup, locale: Locale) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(message!("en", "ko").get(locale)) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content="banrye";
                // Without an icon of its own, a browser goes looking for one.
                link rel="icon" href="data:,";
                (head)
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

/// A page to be saved. `style` is added to that of all pages.
pub fn document(title: &str, style: &'static str, body: Markup, locale: Locale) -> String {
    let head = html! {
        meta http-equiv="Content-Security-Policy" content=(POLICY);
        title { (title) }
        style { (PreEscaped(STYLE)) (PreEscaped(style)) }
    };
    let page = outline(head, body, locale);
    let seal = seal(page.as_bytes());
    page + &seal
}

/// Whether these bytes are a page exactly as [`document`] made it, so that nobody's work is in it.
pub fn is_untouched_page(contents: &[u8]) -> bool {
    let length = contents.len().saturating_sub(seal(b"").len());
    contents[length..] == *seal(&contents[..length]).as_bytes()
}

fn seal(page: &[u8]) -> String {
    let digest = hex::encode(&Sha256::digest(page)[..8]);
    format!("<!-- banrye {digest} -->\n")
}

/// To step through something. The page's script gives them their work, by their names.
pub fn buttons(locale: Locale) -> Markup {
    let buttons = [
        ("first", message!("Start", "처음")),
        ("previous", message!("← Back", "← 이전")),
        ("next", message!("Next →", "다음 →")),
        ("last", message!("End", "끝")),
    ];
    html! { @for (action, label) in buttons { button type="button" name=(action) { (label.get(locale)) } } }
}
