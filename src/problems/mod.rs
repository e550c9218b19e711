//! The built-in problems, one folder each.
