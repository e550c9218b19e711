//! A supervisor's side of the protocol, and how each request brings it the descriptors of the
//! process to start.

use std::io::{self, IoSlice, IoSliceMut, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;

use rustix::io::{FdFlags, fcntl_setfd, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};

use crate::process::protocol::{Reply, Request};

/// For the three streams, and a warm runtime's requests and replies.
const DESCRIPTOR_SPACE: usize = rustix::cmsg_space!(ScmRights(5));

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

pub fn seed_of(request: &Request) -> Option<&str> {
    let digits = str::from_utf8(request).ok()?.trim_end_matches('\0');
    (!digits.is_empty()).then_some(digits)
}

pub fn reply(mut socket: &UnixStream, reply: Reply) -> io::Result<()> {
    let record = [reply.status, reply.cpu_micros, reply.peak_kib].map(i64::to_ne_bytes);
    socket.write_all(record.as_flattened())
}
