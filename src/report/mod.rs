//! Lays results out for a terminal, as JSON or as a page. Nothing here decides anything.

pub mod app;
pub mod check;
pub mod doctor;
pub mod explanation;
pub mod fault;
pub mod layout;
pub mod note;
pub mod page;
