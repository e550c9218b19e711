//! The input format language: parse, read, write, generate, shrink. Pure: no files, no processes.

pub mod harness;
