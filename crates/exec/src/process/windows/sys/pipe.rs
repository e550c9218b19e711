//! Our ends of named pipes. The other end is opened by its path, as a file.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle, RawHandle};
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::ERROR_IO_PENDING;
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_FIRST_PIPE_INSTANCE, FILE_FLAG_OVERLAPPED, PIPE_ACCESS_DUPLEX, ReadFile,
};
use windows_sys::Win32::System::IO::{CancelIoEx, GetOverlappedResult, OVERLAPPED};
use windows_sys::Win32::System::Pipes::{
    CreateNamedPipeW, PIPE_NOWAIT, PIPE_REJECT_REMOTE_CLIENTS, PeekNamedPipe,
};
use windows_sys::Win32::System::Threading::CreateEventW;

use super::{checked, owned, wide};

const BUFFER_BYTES: u32 = 1 << 20;
/// A write that does not wait takes all of its bytes or none.
const LARGEST_WRITE: usize = 4096;

/// Both ways, as runtimes ask a file for more rights than they use.
fn create(open_flags: u32, mode: u32) -> io::Result<(OwnedHandle, String)> {
    let path = format!(r"\\.\pipe\banrye-{:x}", RandomState::new().hash_one(std::process::id()));
    let open_flags = open_flags | PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE;
    let (name, mode, size) = (wide(&path), mode | PIPE_REJECT_REMOTE_CLIENTS, BUFFER_BYTES);
    // SAFETY: the name ends in NUL, and the attributes may be null.
    let pipe = unsafe {
        owned(CreateNamedPipeW(name.as_ptr(), open_flags, mode, 1, size, size, 0, null()))
    };
    Ok((pipe?, path))
}

/// The bytes that can be read at once.
pub fn available(pipe: BorrowedHandle) -> io::Result<u32> {
    let (pipe, mut bytes) = (pipe.as_raw_handle(), 0);
    // SAFETY: `bytes` is valid to write to, and the other pointers may be null.
    checked(unsafe { PeekNamedPipe(pipe, null_mut(), 0, null_mut(), &mut bytes, null_mut()) })?;
    Ok(bytes)
}

/// Writing never blocks, and may take no byte.
pub struct Outbound {
    pipe: File,
    path: String,
}

impl Outbound {
    pub fn new() -> io::Result<Self> {
        create(0, PIPE_NOWAIT).map(|(pipe, path)| Self { pipe: pipe.into(), path })
    }

    pub fn path(&self) -> &str {
        &self.path
    }
}

impl Write for Outbound {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut written = 0;
        for piece in bytes.chunks(LARGEST_WRITE) {
            let taken = self.pipe.write(piece)?;
            written += taken;
            if taken < piece.len() {
                break;
            }
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// It can be waited for beside others.
pub struct Inbound {
    pipe: OwnedHandle,
    /// Set when a read has ended.
    event: OwnedHandle,
    path: String,
}

impl Inbound {
    pub fn new() -> io::Result<Self> {
        let (pipe, path) = create(FILE_FLAG_OVERLAPPED, 0)?;
        // SAFETY: both pointers may be null.
        let event = unsafe { owned(CreateEventW(null(), 1, 0, null())) }?;
        Ok(Self { pipe, event, path })
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// Whether the other end has been opened.
    pub fn is_connected(&self) -> bool {
        self.available().err().is_none_or(|error| error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub fn available(&self) -> io::Result<u32> {
        available(self.pipe.as_handle())
    }

    /// With an empty buffer, it ends once there is something to read.
    pub(super) fn begin_read<'a>(&'a self, buffer: &'a mut [u8]) -> io::Result<PendingRead<'a>> {
        let mut state =
            Box::new(OVERLAPPED { hEvent: self.event.as_raw_handle(), ..Default::default() });
        let (pipe, length) = (self.pipe.as_raw_handle(), buffer.len().min(1 << 30) as u32);
        // SAFETY: the result keeps the buffer borrowed and the state in place until the read ends.
        match checked(unsafe {
            ReadFile(pipe, buffer.as_mut_ptr(), length, null_mut(), &mut *state)
        }) {
            Err(error) if error.raw_os_error() != Some(ERROR_IO_PENDING as i32) => Err(error),
            _ => Ok(PendingRead { inbound: self, state: Some(state) }),
        }
    }
}

impl Read for &Inbound {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.begin_read(buffer)?.finish()
    }
}

/// Dropping it cancels it. It must not be leaked.
pub(super) struct PendingRead<'a> {
    inbound: &'a Inbound,
    /// None once it has ended.
    state: Option<Box<OVERLAPPED>>,
}

impl PendingRead<'_> {
    pub fn event(&self) -> RawHandle {
        self.inbound.event.as_raw_handle()
    }

    fn finish(&mut self) -> io::Result<usize> {
        let (Some(state), mut bytes) = (self.state.take(), 0) else { return Ok(0) };
        let pipe = self.inbound.pipe.as_raw_handle();
        // SAFETY: the state is that of a read on this pipe, for whose end the call waits.
        checked(unsafe { GetOverlappedResult(pipe, &*state, &mut bytes, 1) })?;
        Ok(bytes as usize)
    }
}

impl Drop for PendingRead<'_> {
    fn drop(&mut self) {
        if let Some(state) = &self.state {
            // SAFETY: the state is that of a read on this pipe.
            unsafe { CancelIoEx(self.inbound.pipe.as_raw_handle(), &**state) };
        }
        let _ = self.finish();
    }
}
