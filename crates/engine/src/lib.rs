//! From a solution and its problem to a verdict, a small counterexample and its causes.

pub mod check;
pub mod context;
pub mod diagnose;
pub mod doctor;
pub mod judge;
pub mod minimize;
pub mod observer;
pub mod problem;
pub mod search;
