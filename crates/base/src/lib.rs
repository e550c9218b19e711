//! What every part of banrye uses: text, JSON values, the one error type, files, the clock and seeded chance.

pub mod clock;
pub mod fault;
pub mod file;
pub mod random;
pub mod stamp;
pub mod text;
pub mod value;
