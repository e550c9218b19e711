//! What banrye and a supervisor or warm runtime say to each other.
//!
//! A request is 32 bytes on descriptor 3: the seed in decimal, or nothing, padded with NULs. A
//! reply is three native 64-bit integers on descriptor 4. The first reply is unasked, and says
//! "ready". A warm runtime that cannot vouch for a run exits instead of replying. Each record is
//! far below `PIPE_BUF`, so it arrives whole.

use std::os::fd::RawFd;

pub const REQUESTS: RawFd = 3;
pub const REPLIES: RawFd = 4;
pub const LIFELINE: RawFd = 5;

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

pub fn seed_of(request: &Request) -> Option<&str> {
    let digits = str::from_utf8(request).ok()?.trim_end_matches('\0');
    (!digits.is_empty()).then_some(digits)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Reply {
    /// As `wait` gives it, or minus the `errno` that kept the program from starting.
    pub status: i64,
    pub cpu_micros: i64,
    pub peak_kib: i64,
}

pub type ReplyRecord = [[u8; 8]; 3];

impl From<Reply> for ReplyRecord {
    fn from(reply: Reply) -> Self {
        [reply.status, reply.cpu_micros, reply.peak_kib].map(i64::to_ne_bytes)
    }
}

impl From<ReplyRecord> for Reply {
    fn from(record: ReplyRecord) -> Self {
        let [status, cpu_micros, peak_kib] = record.map(i64::from_ne_bytes);
        Self { status, cpu_micros, peak_kib }
    }
}
