//! A short stand-in for a text, to remember many by.

use std::hash::{DefaultHasher, Hash, Hasher};

/// Equal for equal values, and for two others with a chance of 2⁻⁶⁴.
pub fn fingerprint(value: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
