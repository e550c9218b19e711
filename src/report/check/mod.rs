//! Lays out the result of a check.
