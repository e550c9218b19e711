//! What every part of banrye uses: text, the one error type, files and seeded chance.

pub mod fault;
pub mod file;
pub mod random;
pub mod stamp;
pub mod text;
