//! The pipeline: fixed tests, search, shrink, confirm, diagnose.
