//! The shrink benchmark.

fn main() {}
