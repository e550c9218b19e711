//! Lays out explanations.
