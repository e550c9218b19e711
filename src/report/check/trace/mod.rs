//! A trace for people: its [`table`], which the terminal and the page share, and its [`notes`].

pub mod brief;
pub mod grid;
pub mod notes;
pub mod row;
mod stretches;
pub mod table;
pub mod terminal;
