//! Lays out explanations, and the list of problems.

mod list;

pub use list::list;
