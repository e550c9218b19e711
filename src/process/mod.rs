//! Runs one process under limits and measures it.
