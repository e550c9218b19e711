//! What the fuzz target and the benchmarks need of this module.
