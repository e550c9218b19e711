//! From a solution and its problem to a verdict, a small counterexample and its causes.

pub mod budget;
pub mod check;
pub mod context;
pub mod diagnose;
pub mod doctor;
pub mod event;
pub mod judge;
pub mod minimize;
pub mod problem;
pub mod search;
#[cfg(test)]
mod testing;
