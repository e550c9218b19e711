//! What `banrye doctor` found, on the page.

use banrye_base::text::{Locale, printable};
use banrye_engine::doctor::Checkup;
use maud::{Markup, html};

use crate::report::doctor::{self, Row};
use crate::report::page::prose::{paragraph, prose};

pub fn checkup(checkup: &Checkup, locale: Locale) -> Markup {
    html! {
        @for (title, rows) in doctor::sections(checkup) {
            h3 { (title.get(locale)) }
            table.checkup { @for Row { mark, name, state, below } in rows { tr {
                td aria-hidden="true" { (mark.1) }
                th scope="row" { (printable(name.get(locale))) }
                td { (prose(&state, locale)) @for (_, line) in below { br; code { (line) } } }
            } } }
        }
        (paragraph(&doctor::closing(checkup), locale))
    }
}
