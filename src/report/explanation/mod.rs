//! Lays out explanations, on a terminal or as a page, and the list of problems.

mod html;
mod list;
mod terminal;

pub use html::{is_untouched_page, page};
pub use list::list;
pub use terminal::terminal;

use crate::text::{Message, grouped, message};

fn rows_left_out(count: u64) -> Message {
    let count = grouped(count);
    message!("⋮ {count} more rows", "⋮ {count}줄 생략")
}

fn answer_label() -> Message {
    message!("Answer", "답")
}
