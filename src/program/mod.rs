//! From a source file to something that runs.
