//! What banrye and a supervisor or warm runtime say to each other.
//!
//! A request is 32 bytes: the seed in decimal, or nothing, padded with NULs. A reply is three native
//! 64-bit integers. The first reply is unasked, and says "ready". Each record is far below
//! `PIPE_BUF`, so it arrives whole.
//!
//! A warm runtime reads requests on descriptor 3 and replies on descriptor 4. Windows hands on no
//! such numbers, so there the variables `BANRYE_FD0` to `BANRYE_FD4` hold a path for each. A runtime
//! that cannot vouch for a run exits instead of replying.

use std::io::{self, Read};

pub type Request = [u8; 32];

pub fn request(seed: Option<u64>) -> Request {
    let mut record = Request::default();
    if let Some(seed) = seed {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(seed).as_bytes();
        record[..digits.len()].copy_from_slice(digits);
    }
    record
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Reply {
    /// As `wait` gives it, so an exit code is shifted left by 8. Or minus the system's error that
    /// kept the program from starting.
    pub status: i64,
    pub cpu_micros: i64,
    pub peak_kib: i64,
}

impl Reply {
    pub fn read_from(mut reader: impl Read) -> io::Result<Self> {
        let mut record = [[0; 8]; 3];
        reader.read_exact(record.as_flattened_mut())?;
        let [status, cpu_micros, peak_kib] = record.map(i64::from_ne_bytes);
        Ok(Self { status, cpu_micros, peak_kib })
    }
}
