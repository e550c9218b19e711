//! What banrye and a supervisor or warm runtime say to each other.
//!
//! A request is 32 bytes: the seed in decimal, or nothing, padded with NULs. A reply is three native
//! 64-bit integers. The first reply is unasked, and says "ready". Each record is far below
//! `PIPE_BUF`, so it arrives whole.
//!
//! A warm runtime reads requests on descriptor 3 and replies on descriptor 4. One that cannot vouch
//! for a run exits instead of replying. A supervisor has a socket for both, over which each request
//! brings the descriptors of the process to start.

use std::io::{self, IoSlice, IoSliceMut, Read};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;

use rustix::io::{FdFlags, fcntl_setfd, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};

/// For the three streams, and a warm runtime's requests and replies.
const DESCRIPTOR_SPACE: usize = rustix::cmsg_space!(ScmRights(5));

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

pub fn send(socket: &UnixStream, request: &Request, descriptors: &[BorrowedFd]) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); DESCRIPTOR_SPACE];
    let mut attached = SendAncillaryBuffer::new(&mut space);
    attached.push(SendAncillaryMessage::ScmRights(descriptors));
    retry_on_intr(|| sendmsg(socket, &[IoSlice::new(request)], &mut attached, SendFlags::empty()))?;
    Ok(())
}

/// None once the other end is closed.
pub fn receive(socket: &UnixStream) -> io::Result<Option<(Request, Vec<OwnedFd>)>> {
    let (mut request, mut space) = (Request::default(), [MaybeUninit::uninit(); DESCRIPTOR_SPACE]);
    let mut attached = RecvAncillaryBuffer::new(&mut space);
    let received = retry_on_intr(|| {
        recvmsg(socket, &mut [IoSliceMut::new(&mut request)], &mut attached, RecvFlags::empty())
    })?;
    let mut descriptors = Vec::new();
    for message in attached.drain() {
        if let RecvAncillaryMessage::ScmRights(more) = message {
            descriptors.extend(more);
        }
    }
    descriptors.iter().try_for_each(|descriptor| fcntl_setfd(descriptor, FdFlags::CLOEXEC))?;
    Ok((received.bytes == request.len()).then_some((request, descriptors)))
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Reply {
    /// As `wait` gives it, or minus the `errno` that kept the program from starting.
    pub status: i64,
    pub cpu_micros: i64,
    pub peak_kib: i64,
}

impl Reply {
    pub fn write_to(self, mut writer: impl io::Write) -> io::Result<()> {
        let record = [self.status, self.cpu_micros, self.peak_kib].map(i64::to_ne_bytes);
        writer.write_all(record.as_flattened())
    }

    pub fn read_from(mut reader: impl Read) -> io::Result<Self> {
        let mut record = [[0; 8]; 3];
        reader.read_exact(record.as_flattened_mut())?;
        let [status, cpu_micros, peak_kib] = record.map(i64::from_ne_bytes);
        Ok(Self { status, cpu_micros, peak_kib })
    }
}
