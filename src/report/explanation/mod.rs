//! Lays out explanations, on a terminal or as a page, and the list of problems.

mod html;
mod list;
mod terminal;

use banrye_base::text::{Message, message};
pub use html::page;
pub use list::list;
pub use terminal::terminal;

fn answer_label() -> Message {
    message!("Answer", "답")
}
