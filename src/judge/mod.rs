//! From one run and the right answer to a verdict.
