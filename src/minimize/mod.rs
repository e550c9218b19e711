//! From a failure to a smaller one.

pub mod undescribed;
