//! Each stage of the search, on the fake machine.

mod counted;
mod drafted;
mod generated;
mod large;
mod learned;
mod panel;
